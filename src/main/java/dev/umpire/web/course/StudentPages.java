package dev.umpire.web.course;

import dev.umpire.account.Caller;
import dev.umpire.course.CourseView;
import dev.umpire.course.Courses;
import dev.umpire.course.roster.Rosters;
import dev.umpire.course.roster.StudentView;
import dev.umpire.standings.gradebook.StudentGrades;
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
import org.jboss.resteasy.reactive.RestPath;

/** One student of a course, as its staff see them. */
@Path("/")
public class StudentPages {
    @CheckedTemplate(basePath = "course")
    static final class Templates {
        static native TemplateInstance student(CourseView course, StudentView student, StudentGrades.Grades grades);
    }

    private final Courses courses;
    private final Rosters rosters;
    private final StudentGrades studentGrades;
    private final EditGuard edits;

    StudentPages(Courses courses, Rosters rosters, StudentGrades studentGrades, EditGuard edits) {
        this.courses = courses;
        this.rosters = rosters;
        this.studentGrades = studentGrades;
        this.edits = edits;
    }

    @GET
    @Path("/courses/{slug}/students/{username}")
    public Response student(@RestPath String slug, @RestPath String username, @Context Visit visit) {
        Caller me = visit.caller();
        return visit.page(Templates.student(
                courses.get(me, slug), rosters.get(me, slug, username), studentGrades.of(me, slug, username)));
    }

    @POST
    @Path("/courses/{slug}/students")
    public Response enrol(@RestPath String slug, @Context Visit visit) {
        StudentView student = rosters.enrol(
                visit.caller(),
                slug,
                visit.form().required("username"),
                new Rosters.Enrolment(null, null, null, null, null));
        return visit.goTo(RosterPages.path(slug), student.username() + " is enrolled.");
    }

    @POST
    @Path("/courses/{slug}/students/{username}")
    public Response change(@RestPath String slug, @RestPath String username, @Context Visit visit) {
        return edits.save(
                visit,
                "/courses/" + slug + "/students/" + username,
                () -> Version.of(rosters.get(visit.caller(), slug, username)),
                () -> save(visit, slug, username));
    }

    private Response save(Visit visit, String slug, String username) {
        Form form = visit.form();
        StudentView student = rosters.enrol(
                visit.caller(),
                slug,
                username,
                new Rosters.Enrolment(
                        form.optional("name"),
                        form.text("email"),
                        form.text("student_id"),
                        form.text("section"),
                        null));
        return visit.goTo("/courses/" + slug + "/students/" + student.username(), "The record is saved.");
    }

    @POST
    @Path("/courses/{slug}/students/{username}/drop")
    public Response drop(@RestPath String slug, @RestPath String username, @Context Visit visit) {
        StudentView student =
                rosters.drop(visit.caller(), slug, username, visit.form().optional("reason"));
        return visit.goTo(RosterPages.path(slug), student.username() + " is dropped. Their work is kept.");
    }
}
