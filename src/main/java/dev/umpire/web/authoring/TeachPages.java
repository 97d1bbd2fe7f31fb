package dev.umpire.web.authoring;

import dev.umpire.account.Caller;
import dev.umpire.contest.ContestView;
import dev.umpire.contest.Contests;
import dev.umpire.course.CourseView;
import dev.umpire.course.Courses;
import dev.umpire.platform.http.Page;
import dev.umpire.problem.revision.Revisions;
import dev.umpire.web.Visit;
import dev.umpire.web.display.PhasePoll;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.util.List;

/** The page from which an instructor starts. */
@Path("/")
public class TeachPages {
    @CheckedTemplate(basePath = "authoring")
    static final class Templates {
        static native TemplateInstance teach(
                List<CourseView> courses,
                List<Revisions.OwnProblem> problems,
                List<ContestView> contests,
                PhasePoll poll);
    }

    private final Courses courses;
    private final Revisions revisions;
    private final Contests contests;

    TeachPages(Courses courses, Revisions revisions, Contests contests) {
        this.courses = courses;
        this.revisions = revisions;
        this.contests = contests;
    }

    @GET
    @Path("/teach")
    public Response teach(@Context Visit visit) {
        Caller me = visit.caller();
        me.requireInstructor("set problems and run courses");
        List<ContestView> all = Page.all(paging -> contests.list(visit.visitor(), null, paging));
        return visit.page(Templates.teach(
                Page.all(paging -> courses.list(me, paging)).stream()
                        .filter(course -> course.role().isStaff())
                        .toList(),
                Page.all(paging -> revisions.ownProblems(me, paging)),
                all.stream()
                        .filter(contest ->
                                contest.course() == null && contest.role().isStaff())
                        .toList(),
                PhasePoll.ofAll(all, visit)));
    }
}
