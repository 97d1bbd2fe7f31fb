package dev.umpire.web.solving;

import dev.umpire.account.Accounts;
import dev.umpire.account.Caller;
import dev.umpire.course.CourseView;
import dev.umpire.course.Courses;
import dev.umpire.grading.notice.Notices;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import dev.umpire.problem.Outline;
import dev.umpire.problem.Problems;
import dev.umpire.standings.gradebook.OwnScores;
import dev.umpire.web.Visit;
import dev.umpire.web.display.PhasePoll;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The home page and the list of problems. */
@Path("/")
public class HomePages {
    /** A listed problem. The score is null for an anonymous visitor, and for a problem that only a contest shows. */
    public record Listed(Outline problem, OwnScores.@Nullable ProblemScore mine) {}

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

        static native TemplateInstance problems(List<Listed> problems);
    }

    private static final int MOST_NOTICES = 10;
    private static final Duration NOTICES_STAY = Duration.ofDays(30);

    private final Problems problems;
    private final OwnScores scores;
    private final Courses courses;
    private final Accounts accounts;

    HomePages(Problems problems, OwnScores scores, Courses courses, Accounts accounts) {
        this.problems = problems;
        this.scores = scores;
        this.courses = courses;
        this.accounts = accounts;
    }

    @GET
    public Response home(@Context Visit visit) {
        if (visit.visitor().isEmpty()) {
            return visit.page(Templates.welcome(listed(problems.allPublic(), visit), accounts.isRegistrationOpen()));
        }
        Caller me = visit.caller();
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
                listed(problems.allPublic(), visit)));
    }

    @GET
    @Path("/problems")
    public Response problems(@Context Visit visit) {
        return visit.page(Templates.problems(listed(problems.visibleTo(visit.visitor()), visit)));
    }

    private List<Listed> listed(List<Outline> outlines, Visit visit) {
        Map<String, OwnScores.ProblemScore> mine = visit.visitor().map(scores::inPractice).stream()
                .flatMap(score -> score.problems().stream())
                .collect(Collectors.toMap(OwnScores.ProblemScore::problem, score -> score));
        return outlines.stream()
                .map(problem -> new Listed(problem, mine.get(problem.slug())))
                .toList();
    }
}
