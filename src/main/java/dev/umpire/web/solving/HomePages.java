package dev.umpire.web.solving;

import dev.umpire.account.Accounts;
import dev.umpire.account.Caller;
import dev.umpire.account.ExamScope;
import dev.umpire.account.OpenInExams;
import dev.umpire.course.CourseView;
import dev.umpire.course.Courses;
import dev.umpire.grading.notice.Notices;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import dev.umpire.problem.Outline;
import dev.umpire.problem.catalog.Catalog;
import dev.umpire.problem.catalog.CatalogEntry;
import dev.umpire.problem.catalog.ProblemSearch;
import dev.umpire.problemformat.Difficulty;
import dev.umpire.problemformat.yaml.Classification;
import dev.umpire.standings.gradebook.OwnScores;
import dev.umpire.web.Href;
import dev.umpire.web.Visit;
import dev.umpire.web.display.PhasePoll;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateExtension;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The home page and the list of problems. */
@Path("/")
public class HomePages {
    /** A listed problem. The score is null for an anonymous visitor, and for a problem that only a contest shows. */
    public record Listed(Outline problem, Classification classification, OwnScores.@Nullable ProblemScore mine) {}

    @CheckedTemplate(basePath = "solving")
    static final class Templates {
        static native TemplateInstance welcome(List<Listed> problems, boolean registrationOpen);

        static native TemplateInstance home(
                Caller me,
                List<OwnScores.Due> due,
                PhasePoll poll,
                List<CourseView> courses,
                List<Notices.NoticeView> notices,
                List<Listed> problems);

        static native TemplateInstance problems(
                List<Listed> problems,
                ProblemSearch search,
                List<String> tags,
                List<String> difficulties,
                boolean anyArchived);
    }

    private static final int MOST_NOTICES = 10;
    private static final Duration NOTICES_STAY = Duration.ofDays(30);

    private final Catalog catalog;
    private final OwnScores scores;
    private final Courses courses;
    private final Accounts accounts;

    HomePages(Catalog catalog, OwnScores scores, Courses courses, Accounts accounts) {
        this.catalog = catalog;
        this.scores = scores;
        this.courses = courses;
        this.accounts = accounts;
    }

    @GET
    @OpenInExams
    public Response home(@Context Visit visit) {
        if (visit.visitor().isEmpty()) {
            return visit.page(Templates.welcome(
                    listed(catalog.forPractice(visit.visitor()), visit), accounts.isRegistrationOpen()));
        }
        Caller me = visit.caller();
        ExamScope exam = me.exam();
        if (exam != null) {
            return visit.goTo("/contests/" + exam.slug());
        }
        List<Notices.NoticeView> notices = Notices.list(me, Paging.of(MOST_NOTICES, null)).items().stream()
                .filter(notice -> notice.createdAt().plus(NOTICES_STAY).isAfter(visit.now()))
                .toList();
        List<OwnScores.Due> due = scores.due(me);
        return visit.page(Templates.home(
                me,
                due,
                PhasePoll.ofDue(due.stream().map(OwnScores.Due::contest).toList(), visit),
                Page.all(paging -> courses.list(me, paging)),
                notices,
                listed(catalog.forPractice(visit.visitor()), visit)));
    }

    @GET
    @Path("/problems")
    public Response problems(@Context Visit visit) {
        ProblemSearch search = new ProblemSearch(
                visit.parameter("search"),
                visit.parameter("tag"),
                visit.parameter("difficulty"),
                visit.parameter("archived"));
        Predicate<CatalogEntry> wanted = search.filter();
        List<CatalogEntry> all = catalog.all(visit.visitor());
        List<String> tags = Stream.concat(
                        Stream.of(visit.parameter("tag")),
                        all.stream().flatMap(entry -> entry.classification().tags().stream()))
                .filter(tag -> !tag.isEmpty())
                .distinct()
                .sorted()
                .toList();
        return visit.page(Templates.problems(
                listed(all.stream().filter(wanted).toList(), visit),
                search,
                tags,
                Difficulty.LABELS,
                all.stream().anyMatch(CatalogEntry::archived)));
    }

    /** The address of the list of problems that have this tag. */
    @TemplateExtension
    static String tagPage(String tag) {
        return new Href("/problems").with("tag", tag).text();
    }

    private List<Listed> listed(List<CatalogEntry> entries, Visit visit) {
        Map<String, OwnScores.ProblemScore> mine = visit.visitor().map(scores::inPractice).stream()
                .flatMap(score -> score.problems().stream())
                .collect(Collectors.toMap(OwnScores.ProblemScore::problem, score -> score));
        return entries.stream()
                .map(entry -> new Listed(
                        entry.problem(),
                        entry.classification(),
                        mine.get(entry.problem().slug())))
                .toList();
    }
}
