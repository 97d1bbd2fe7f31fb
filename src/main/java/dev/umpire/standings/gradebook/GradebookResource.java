package dev.umpire.standings.gradebook;

import dev.umpire.account.Caller;
import dev.umpire.account.OpenInExams;
import dev.umpire.contest.ContestRequest;
import dev.umpire.contest.ContestView;
import dev.umpire.course.CourseView;
import dev.umpire.course.Courses;
import dev.umpire.platform.Fields;
import dev.umpire.platform.http.Api;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.PreviewOf;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The routes of grades. */
@Path(Api.BASE)
@Tag(name = "Standings")
public class GradebookResource {
    private final Gradebooks gradebooks;
    private final OwnScores scores;
    private final StudentGrades grades;
    private final PolicyPreviews previews;

    GradebookResource(Gradebooks gradebooks, OwnScores scores, StudentGrades grades, PolicyPreviews previews) {
        this.grades = grades;
        this.previews = previews;
        this.scores = scores;
        this.gradebooks = gradebooks;
    }

    @GET
    @Path("/courses/{slug}/gradebook")
    public Response gradebook(
            @RestPath String slug,
            @RestQuery @Nullable String format,
            @RestQuery List<String> contest,
            @RestQuery("skip_unknown") @Nullable String skipUnknown,
            @Context Caller caller) {
        return gradebooks.download(caller, slug, contest, format).response(Fields.flag("skip_unknown", skipUnknown));
    }

    @GET
    @Path("/courses/{slug}/grades/{username}")
    public StudentGrades.Grades grades(@RestPath String slug, @RestPath String username, @Context Caller caller) {
        return grades.of(caller, slug, username);
    }

    @POST
    @Path("/courses/{slug}/preview")
    @PreviewOf(CourseView.class)
    public PolicyPreviews.Preview previewCourse(
            @RestPath String slug, Courses.CourseRequest request, @Context Caller caller) {
        return previews.ofCourse(caller, slug, request);
    }

    @POST
    @Path("/contests/{slug}/preview")
    @PreviewOf(ContestView.class)
    public PolicyPreviews.Preview previewContest(
            @RestPath String slug, ContestRequest request, @Context Caller caller) {
        return previews.ofContest(caller, slug, request);
    }

    @GET
    @Path("/me/due")
    @OpenInExams
    public Page<OwnScores.Due> due(@Context Caller caller) {
        return new Page<>(scores.due(caller), null);
    }

    @GET
    @Path("/me/score")
    @OpenInExams
    public OwnScores.OwnScore score(@RestQuery @Nullable String contest, @Context Caller caller) {
        return contest == null || contest.isEmpty() ? scores.inPractice(caller) : scores.in(caller, contest);
    }
}
