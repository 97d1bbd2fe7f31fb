package dev.umpire.web.course;

import dev.umpire.contest.CourseCopies;
import dev.umpire.course.CourseView;
import dev.umpire.course.Courses;
import dev.umpire.course.Seat;
import dev.umpire.course.Staff;
import dev.umpire.platform.Instants;
import dev.umpire.web.EditGuard;
import dev.umpire.web.Form;
import dev.umpire.web.Version;
import dev.umpire.web.Visit;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.jboss.resteasy.reactive.RestPath;

/** Making a course, and changing it, its staff and its term. */
@Path("/")
public class CourseSettingsPages {
    @CheckedTemplate(basePath = "course")
    static final class Templates {
        static native TemplateInstance newCourse();

        static native TemplateInstance courseSettings(CourseView course, List<Staff.StaffMember> staff);
    }

    private final Courses courses;
    private final Staff staff;
    private final CourseCopies copies;
    private final EditGuard edits;

    CourseSettingsPages(Courses courses, Staff staff, CourseCopies copies, EditGuard edits) {
        this.courses = courses;
        this.staff = staff;
        this.copies = copies;
        this.edits = edits;
    }

    @GET
    @Path("/teach/new-course")
    public Response blank(@Context Visit visit) {
        visit.caller().requireInstructor("make a course");
        return visit.page(Templates.newCourse());
    }

    @POST
    @Path("/teach/new-course")
    public Response add(@Context Visit visit) {
        Form form = visit.form();
        CourseView course = courses.add(
                visit.caller(), form.required("slug"), form.text("title"), Instants.zone(form.text("time_zone")));
        return visit.goTo("/courses/" + course.slug(), "The course is made.");
    }

    @GET
    @Path("/courses/{slug}/settings")
    public Response settings(@RestPath String slug, @Context Visit visit) {
        return visit.page(Templates.courseSettings(
                toChange(visit, slug), staff.list(visit.caller(), slug).items()));
    }

    private CourseView toChange(Visit visit, String slug) {
        CourseView course = courses.get(visit.caller(), slug);
        course.role().require(Seat.INSTRUCTOR, "change a course");
        return course;
    }

    @POST
    @Path("/courses/{slug}/settings")
    public Response change(@RestPath String slug, @Context Visit visit) {
        Form form = visit.form();
        return edits.save(visit, "/courses/" + slug + "/settings", () -> Version.of(toChange(visit, slug)), () -> {
            courses.put(
                    visit.caller(),
                    slug,
                    new Courses.CourseRequest(form.text("title"), form.optional("time_zone"), null));
            return backToSettings(visit, slug, "The course is saved.");
        });
    }

    @POST
    @Path("/courses/{slug}/staff")
    public Response appoint(@RestPath String slug, @Context Visit visit) {
        String username = visit.form().required("username");
        staff.appoint(
                visit.caller(),
                slug,
                username,
                new Staff.Appointment(
                        visit.form().optional("role"), visit.form().has("campus")));
        return backToSettings(
                visit,
                slug,
                visit.form().has("campus")
                        ? "Whoever signs in through the campus as " + username + " is on the staff."
                        : username + " is on the staff.");
    }

    @POST
    @Path("/courses/{slug}/staff/{username}/remove")
    public Response remove(@RestPath String slug, @RestPath String username, @Context Visit visit) {
        staff.remove(visit.caller(), slug, username);
        return username.equals(visit.caller().username())
                ? visit.goTo("/", "You have left the staff.")
                : backToSettings(visit, slug, username + " is no longer on the staff.");
    }

    private static Response backToSettings(Visit visit, String slug, String flash) {
        return visit.goTo("/courses/" + slug + "/settings", flash);
    }

    @POST
    @Path("/courses/{slug}/copies")
    public Response copy(@RestPath String slug, @Context Visit visit) {
        Form form = visit.form();
        CourseCopies.CourseCopy copy = copies.copy(
                visit.caller(),
                slug,
                new CourseCopies.CopyRequest(
                        form.optional("slug"), form.optional("title"), null, null, form.required("starts_on")));
        return visit.goTo("/courses/" + copy.course().slug(), "This is the copy. It has no students yet.");
    }
}
