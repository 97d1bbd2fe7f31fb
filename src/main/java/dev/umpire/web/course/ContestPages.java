package dev.umpire.web.course;

import dev.umpire.account.OpenInExams;
import dev.umpire.contest.Announcements;
import dev.umpire.contest.Concessions;
import dev.umpire.contest.ContestPools;
import dev.umpire.contest.ContestView;
import dev.umpire.contest.Contests;
import dev.umpire.contest.Feedback;
import dev.umpire.course.GradeLog;
import dev.umpire.grading.outage.OutageReports;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.http.Page;
import dev.umpire.problem.Problems;
import dev.umpire.standings.gradebook.OwnScores;
import dev.umpire.web.FieldLabels;
import dev.umpire.web.Visit;
import dev.umpire.web.display.PhasePoll;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** The list of contests, and a contest's own page, its announcements, its outages and its log. */
@Path("/")
public class ContestPages {
    @CheckedTemplate(basePath = "course")
    static final class Templates {
        static native TemplateInstance contests(List<ContestView> contests, PhasePoll poll);

        static native TemplateInstance contest(
                ContestView contest,
                OwnScores.OwnScore score,
                List<String> withheld,
                List<Announcements.AnnouncementView> announcements,
                ContestPools.@Nullable Readiness readiness,
                boolean stretched,
                Long outageHit,
                @Nullable String obstacle,
                List<String> exposed,
                List<String> shared,
                @Nullable Long unreleased);

        static native TemplateInstance outages(ContestView contest, Page<OutageReports.OutageView> outages);

        static native TemplateInstance pools(ContestView contest, ContestPools.Readiness readiness);

        static native TemplateInstance announcements(
                ContestView contest, List<Announcements.AnnouncementView> announcements);

        static native TemplateInstance contestLog(ContestView contest, Page<GradeLog.LogEntry> log, String student);
    }

    private final Contests contests;
    private final Problems problems;
    private final Announcements announcements;
    private final OwnScores scores;
    private final ContestPools pools;
    private final Concessions concessions;
    private final OutageReports outages;

    ContestPages(
            Contests contests,
            Problems problems,
            Announcements announcements,
            OwnScores scores,
            ContestPools pools,
            Concessions concessions,
            OutageReports outages) {
        this.contests = contests;
        this.problems = problems;
        this.announcements = announcements;
        this.scores = scores;
        this.pools = pools;
        this.concessions = concessions;
        this.outages = outages;
    }

    /** Lists the contests that have not ended, most urgent first, and then the others, latest first. */
    @GET
    @Path("/contests")
    @OpenInExams
    public Response contests(@Context Visit visit) {
        Instant now = visit.now();
        List<ContestView> all = Page.all(paging -> contests.list(visit.visitor(), null, paging));
        return visit.page(Templates.contests(
                all.stream()
                        .sorted(Comparator.comparing((ContestView contest) ->
                                        contest.onTimeUntil().isBefore(now))
                                .thenComparing(contest ->
                                        Duration.between(now, contest.endsAt()).abs()))
                        .toList(),
                PhasePoll.ofAll(all, visit)));
    }

    @GET
    @Path("/contests/{slug}")
    @OpenInExams
    public Response contest(@RestPath String slug, @Context Visit visit) {
        // A whole class opens this page at once. In one transaction, its parts read the contest only once.
        return Transactions.call(() -> overview(slug, visit));
    }

    private Response overview(String slug, Visit visit) {
        ContestView contest = contests.get(visit.visitor(), slug);
        OwnScores.OwnScore score = scores.in(visit.visitor(), contest);
        List<String> withheld = problems.withheldFrom(visit.visitor(), contest.problems());
        ContestPools.Readiness readiness =
                contest.role().isStaff() && visit.now().isBefore(contest.startsAt())
                        ? pools.of(visit.caller(), slug)
                        : null;
        boolean guarded = contest.role().isStaff() && contest.exam() && contest.sealed();
        List<String> exposed = guarded ? publicAmong(contest.problems()) : List.of();
        return visit.page(Templates.contest(
                contest,
                score,
                withheld,
                announcements.latest(visit.visitor(), contest),
                readiness,
                concessions.stretchesTime(contest),
                contest.role().isStaff() ? outages.affected(visit.caller(), slug) : 0,
                contest.yours() == null || withheld.isEmpty()
                        ? null
                        : contests.obstacleToOwnWork(visit.caller(), slug)
                                .map(FieldLabels::sentence)
                                .orElse(null),
                exposed,
                guarded
                        ? listedElsewhere(visit, contest)
                                .filter(problem -> !exposed.contains(problem))
                                .toList()
                        : List.of(),
                contest.role().isStaff() && contest.feedback() == Feedback.NONE
                        ? contests.countWithheld(visit.caller(), slug)
                        : null));
    }

    private Stream<String> listedElsewhere(Visit visit, ContestView exam) {
        if (exam.course() == null) {
            return Stream.empty();
        }
        return Page.all(paging -> contests.list(visit.visitor(), exam.course(), paging)).stream()
                .filter(other -> !other.slug().equals(exam.slug()))
                .flatMap(other -> other.problems().stream())
                .filter(exam.problems()::contains)
                .distinct();
    }

    private List<String> publicAmong(List<String> slugs) {
        List<String> hidden = problems.withheldFrom(Optional.empty(), slugs);
        return slugs.stream().filter(slug -> !hidden.contains(slug)).toList();
    }

    @GET
    @Path("/contests/{slug}/pools")
    public Response pools(@RestPath String slug, @Context Visit visit) {
        ContestPools.Readiness readiness = pools.of(visit.caller(), slug);
        return visit.fragment(Templates.pools(contests.get(visit.visitor(), slug), readiness));
    }

    /** Pages poll this with the state that they have, so that a screen reader does not repeat what has not changed. */
    @GET
    @Path("/contests/{slug}/announcements")
    @OpenInExams(polled = true)
    public Response announcements(@RestPath String slug, @Context Visit visit) {
        ContestView contest = contests.get(visit.visitor(), slug);
        List<Announcements.AnnouncementView> current = announcements.latest(visit.visitor(), contest);
        String state =
                current.isEmpty() ? "0" : current.size() + "-" + current.get(0).id();
        return state.equals(visit.parameter("known"))
                ? Response.noContent().build()
                : visit.fragment(Templates.announcements(contest, current));
    }

    @POST
    @Path("/contests/{slug}/announcements")
    public Response announce(@RestPath String slug, @Context Visit visit) {
        announcements.post(
                visit.caller(),
                slug,
                new Announcements.AnnouncementRequest(visit.form().text("text")));
        return visit.goTo("/contests/" + slug, "The announcement is out.");
    }

    @POST
    @Path("/contests/{slug}/announcements/{id}/withdraw")
    public Response withdraw(@RestPath String slug, @RestPath long id, @Context Visit visit) {
        announcements.withdraw(visit.caller(), slug, id);
        return visit.goTo("/contests/" + slug, "The announcement is withdrawn.");
    }

    @GET
    @Path("/contests/{slug}/log")
    public Response log(@RestPath String slug, @Context Visit visit) {
        String student = visit.parameter("student");
        Page<GradeLog.LogEntry> log = contests.log(visit.caller(), slug, student, visit.paging(100));
        return visit.page(Templates.contestLog(contests.get(visit.visitor(), slug), log, student));
    }

    @GET
    @Path("/contests/{slug}/outages")
    public Response outages(@RestPath String slug, @Context Visit visit) {
        Page<OutageReports.OutageView> page = outages.list(visit.caller(), slug, visit.paging(20));
        return visit.page(Templates.outages(contests.get(visit.visitor(), slug), page));
    }
}
