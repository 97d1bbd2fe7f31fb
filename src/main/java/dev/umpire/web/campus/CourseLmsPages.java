package dev.umpire.web.campus;

import dev.umpire.account.Caller;
import dev.umpire.campus.grade.Deliveries;
import dev.umpire.campus.launch.CourseSetup;
import dev.umpire.campus.launch.Launch;
import dev.umpire.campus.launch.Launches;
import dev.umpire.campus.link.CourseLinks;
import dev.umpire.campus.roster.RosterSync;
import dev.umpire.contest.ContestView;
import dev.umpire.contest.Contests;
import dev.umpire.course.CourseView;
import dev.umpire.course.Courses;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import dev.umpire.web.Href;
import dev.umpire.web.Visit;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.concurrent.CompletionStage;
import org.jboss.resteasy.reactive.RestPath;

/** A course's link to its LMS: making it, the roster, and what became of each grade. */
@Path("/")
@Blocking
public class CourseLmsPages {
    @CheckedTemplate(basePath = "campus")
    static final class Templates {
        static native TemplateInstance linkCourse(Launch launch, List<CourseView> courses, String here);

        static native TemplateInstance unlinked(CourseView course);

        static native TemplateInstance linked(
                CourseView course,
                CourseLinks.LinkView link,
                RosterSync.RosterState roster,
                List<Deliveries.ColumnView> columns);

        static native TemplateInstance deliveries(
                CourseView course, ContestView contest, Page<Deliveries.Delivery> grades);
    }

    private static final String CHOOSING = "/lms/link";
    private static final String PAGE = "/courses/{slug}/lms";
    private static final String COLUMN = PAGE + "/columns/{contest}";

    private final Courses courses;
    private final Contests contests;
    private final CourseLinks links;
    private final Launches launches;
    private final CourseSetup setup;
    private final RosterSync rosters;
    private final Deliveries deliveries;

    CourseLmsPages(
            Courses courses,
            Contests contests,
            CourseLinks links,
            Launches launches,
            CourseSetup setup,
            RosterSync rosters,
            Deliveries deliveries) {
        this.courses = courses;
        this.contests = contests;
        this.links = links;
        this.launches = launches;
        this.setup = setup;
        this.rosters = rosters;
        this.deliveries = deliveries;
    }

    /** The page on which the instructor of a launch chooses the course to link. */
    static String choosing(Launch launch) {
        return new Href(CHOOSING).with("launch", launch.state()).text();
    }

    private static String path(String slug) {
        return "/courses/" + slug + "/lms";
    }

    @GET
    @Path(CHOOSING)
    public Response chooseCourse(@Context Visit visit) {
        Launch launch = launches.resume(visit.caller(), visit.parameter("launch"));
        Launch.Destination linked = launch.course();
        return linked != null
                ? visit.goTo(path(linked.slug()))
                : visit.page(Templates.linkCourse(launch, setup.linkable(visit.caller(), launch), choosing(launch)));
    }

    @POST
    @Path(CHOOSING)
    public Response linkCourse(@Context Visit visit) {
        String state = visit.parameter("launch");
        String slug = visit.form().required("course");
        setup.linkExisting(visit.caller(), launches.resume(visit.caller(), state), slug);
        // The launch arrives in the course now, and so tells it the addresses of the roster and the grades.
        launches.resume(visit.caller(), state);
        return visit.goTo(path(slug), "The course is linked. You can go on in the LMS.");
    }

    @GET
    @Path(PAGE)
    public Response lms(@RestPath String slug, @Context Visit visit) {
        Caller me = visit.caller();
        CourseView course = courses.get(me, slug);
        return visit.page(links.find(me, slug)
                .map(link -> Templates.linked(course, link, rosters.state(me, slug), deliveries.summary(me, slug)))
                .orElseGet(() -> Templates.unlinked(course)));
    }

    @POST
    @Path(PAGE + "/unlink")
    public Response unlink(@RestPath String slug, @Context Visit visit) {
        links.unlink(visit.caller(), slug);
        return visit.goTo(path(slug), "The course is unlinked.");
    }

    @POST
    @Path(PAGE + "/roster")
    public CompletionStage<Response> readRoster(@RestPath String slug, @Context Visit visit) {
        return rosters.now(visit.caller(), slug, visit.form().has("confirm_drops"))
                .thenApply(report -> visit.goTo(
                        path(slug),
                        "The roster is read: " + report.enrolled() + " enrolled, "
                                + report.dropped().size() + " dropped."));
    }

    @GET
    @Path(COLUMN)
    public Response deliveries(@RestPath String slug, @RestPath String contest, @Context Visit visit) {
        Page<Deliveries.Delivery> grades =
                deliveries.list(visit.caller(), slug, contest, Paging.largest(visit.parameter("after")));
        return visit.page(Templates.deliveries(
                courses.get(visit.caller(), slug), contests.get(visit.visitor(), contest), grades));
    }

    @POST
    @Path(COLUMN)
    public Response addColumn(@RestPath String slug, @RestPath String contest, @Context Visit visit) {
        deliveries.addColumn(visit.caller(), slug, contest);
        return visit.goTo(path(slug), "The column will be made in a moment.");
    }

    @POST
    @Path(COLUMN + "/forget")
    public Response forgetColumns(@RestPath String slug, @RestPath String contest, @Context Visit visit) {
        deliveries.forgetColumns(visit.caller(), slug, contest);
        return visit.goTo(path(slug), "These grades are no longer sent.");
    }

    @POST
    @Path(COLUMN + "/resend")
    public Response resend(@RestPath String slug, @RestPath String contest, @Context Visit visit) {
        int grades = deliveries
                .resend(visit.caller(), slug, contest, visit.form().optional("student"))
                .grades();
        return visit.goTo(
                path(slug) + "/columns/" + contest,
                grades + (grades == 1 ? " grade" : " grades") + " will be sent again.");
    }
}
