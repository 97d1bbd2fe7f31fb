package dev.umpire.web.course;

import dev.umpire.contest.CourseCopies;
import dev.umpire.course.CourseView;
import dev.umpire.course.Courses;
import dev.umpire.course.Seat;
import dev.umpire.course.Staff;
import dev.umpire.platform.Instants;
import dev.umpire.scoring.Weights;
import dev.umpire.standings.gradebook.PolicyPreviews;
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
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** Making a course, and changing it, its staff and its term. */
@Path("/")
public class CourseSettingsPages {
    @CheckedTemplate(basePath = "course")
    static final class Templates {
        static native TemplateInstance newCourse();

        static native TemplateInstance courseSettings(
                CourseView course, List<Weights.Category> categories, List<Staff.StaffMember> staff);
    }

    private final Courses courses;
    private final Staff staff;
    private final CourseCopies copies;
    private final EditGuard edits;
    private final PolicyPreviews previews;

    CourseSettingsPages(Courses courses, Staff staff, CourseCopies copies, EditGuard edits, PolicyPreviews previews) {
        this.previews = previews;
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
        CourseView course = toChange(visit, slug);
        List<Weights.Category> rows = new ArrayList<>(course.categories());
        rows.addAll(Collections.nCopies(rows.isEmpty() ? 3 : 1, new Weights.Category("", null, 0)));
        return visit.page(Templates.courseSettings(
                course, rows, staff.list(visit.caller(), slug).items()));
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
            Courses.CourseRequest request = new Courses.CourseRequest(
                    form.text("title"), form.optional("time_zone"), form.whole("slip_days"), categories(form), null);
            return PolicyConfirmation.before(
                    visit, request, () -> previews.ofCourse(visit.caller(), slug, request), () -> {
                        courses.put(visit.caller(), slug, request);
                        return backToSettings(visit, slug, "The course is saved.");
                    });
        });
    }

    /** A row without a name is no category. Null if the form has no rows, so that they stay as they are. */
    private static @Nullable List<Courses.@Nullable CategoryRequest> categories(Form form) {
        List<Courses.@Nullable CategoryRequest> categories = new ArrayList<>();
        int row = 0;
        for (; form.field("category." + row).isPresent(); row++) {
            if (form.has("category." + row)) {
                categories.add(new Courses.CategoryRequest(
                        form.optional("category." + row), form.decimal("weight." + row), form.whole("drop." + row)));
            }
        }
        return row == 0 ? null : categories;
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
