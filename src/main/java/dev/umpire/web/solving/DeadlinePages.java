package dev.umpire.web.solving;

import dev.umpire.account.OpenInExams;
import dev.umpire.contest.ContestView;
import dev.umpire.contest.Contests;
import dev.umpire.grading.attempt.AttemptView;
import dev.umpire.grading.attempt.Attempts;
import dev.umpire.platform.http.Page;
import dev.umpire.web.Visit;
import dev.umpire.web.display.Phase;
import dev.umpire.web.display.PhasePoll;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** The small fragments by which an open page follows a deadline. They leave its forms as they are filled in. */
@Path("/")
@OpenInExams(polled = true)
public class DeadlinePages {
    @CheckedTemplate(basePath = "solving")
    static final class Templates {
        static native TemplateInstance phaseBadge(ContestView contest);

        static native TemplateInstance phasePoll(PhasePoll poll);

        static native TemplateInstance lateNote(ContestView contest);

        static native TemplateInstance timeLeft(AttemptView attempt, @Nullable ContestView contest);
    }

    private final Contests contests;
    private final Attempts attempts;

    DeadlinePages(Contests contests, Attempts attempts) {
        this.contests = contests;
        this.attempts = attempts;
    }

    /** The badge polls this with the version that it shows. When that changes, an event tells the rest of its page. */
    @GET
    @Path("/contests/{slug}/phase")
    public Response phase(@RestPath String slug, @Context Visit visit) {
        ContestView contest = contests.get(visit.visitor(), slug);
        return ifChanged(visit, Phase.phaseVersion(contest, visit), Templates.phaseBadge(contest));
    }

    /** Tells a page that lists contests when any of them has changed. */
    @GET
    @Path("/phases")
    public Response phases(@Context Visit visit) {
        String course = visit.parameter("course");
        PhasePoll poll = visit.parameter("due").isEmpty()
                ? PhasePoll.ofCourse(course, Page.all(paging -> contests.list(visit.visitor(), course, paging)), visit)
                : PhasePoll.ofDue(contests.ahead(visit.caller()), visit);
        return ifChanged(visit, poll.known(), Templates.phasePoll(poll));
    }

    private static Response ifChanged(Visit visit, String version, TemplateInstance fragment) {
        if (version.equals(visit.parameter("known"))) {
            return Response.noContent().build();
        }
        return Response.fromResponse(visit.fragment(fragment))
                .header("HX-Trigger", "phase-changed")
                .build();
    }

    @GET
    @Path("/contests/{slug}/late-note")
    public Response lateNote(@RestPath String slug, @Context Visit visit) {
        return visit.fragment(Templates.lateNote(contests.get(visit.visitor(), slug)));
    }

    @GET
    @Path("/attempts/{id}/time-left")
    public Response timeLeft(@RestPath long id, @Context Visit visit) {
        AttemptView attempt = attempts.get(visit.caller(), id);
        String contest = attempt.contest();
        return visit.fragment(
                Templates.timeLeft(attempt, contest == null ? null : contests.get(visit.visitor(), contest)));
    }
}
