package dev.umpire.web.course;

import dev.umpire.account.Caller;
import dev.umpire.contest.ContestView;
import dev.umpire.contest.Contests;
import dev.umpire.contest.terms.Accommodations;
import dev.umpire.course.CourseView;
import dev.umpire.course.Courses;
import dev.umpire.course.GradeLog;
import dev.umpire.course.Seat;
import dev.umpire.course.Staff;
import dev.umpire.platform.http.Page;
import dev.umpire.standings.gradebook.StudentGrades;
import dev.umpire.web.Visit;
import dev.umpire.web.display.PhasePoll;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** A course's own page, a student's grades in it, and its log. */
@Path("/")
public class CoursePages {
    /** A contest with the viewer's grade, which is null for staff and before the start. */
    public record Assignment(ContestView contest, StudentGrades.@Nullable Grade grade) {}

    @CheckedTemplate(basePath = "course")
    static final class Templates {
        static native TemplateInstance course(
                CourseView course,
                List<Assignment> assignments,
                PhasePoll poll,
                StudentGrades.@Nullable Grades grades,
                Accommodations.@Nullable AccommodationView accommodation,
                List<Staff.StaffMember> staff);

        static native TemplateInstance grades(CourseView course, StudentGrades.Grades grades);

        static native TemplateInstance courseLog(CourseView course, Page<GradeLog.LogEntry> log, String student);
    }

    private final Courses courses;
    private final Staff staff;
    private final Accommodations accommodations;
    private final Contests contests;
    private final StudentGrades studentGrades;

    CoursePages(
            Courses courses,
            Staff staff,
            Contests contests,
            StudentGrades studentGrades,
            Accommodations accommodations) {
        this.accommodations = accommodations;
        this.courses = courses;
        this.staff = staff;
        this.contests = contests;
        this.studentGrades = studentGrades;
    }

    @GET
    @Path("/courses/{slug}")
    public Response course(@RestPath String slug, @Context Visit visit) {
        Caller me = visit.caller();
        CourseView course = courses.get(me, slug);
        StudentGrades.Grades grades = course.role() == Seat.STUDENT ? studentGrades.of(me, slug, me.username()) : null;
        Map<String, StudentGrades.Grade> byContest = Stream.ofNullable(grades)
                .flatMap(own -> own.contests().stream())
                .collect(Collectors.toMap(StudentGrades.Grade::contest, grade -> grade));
        List<ContestView> listed = Page.all(paging -> contests.list(visit.visitor(), slug, paging));
        List<Assignment> assignments = listed.stream()
                .sorted(Comparator.comparing(ContestView::endsAt))
                .map(contest -> new Assignment(contest, byContest.get(contest.slug())))
                .toList();
        return visit.page(Templates.course(
                course,
                assignments,
                PhasePoll.ofCourse(slug, listed, visit),
                grades,
                grades == null
                        ? null
                        : accommodations.find(me, slug, me.username()).orElse(null),
                staff.list(me, slug).items()));
    }

    /** Staff have no grades of their own, and get the gradebook. */
    @GET
    @Path("/courses/{slug}/grades")
    public Response grades(@RestPath String slug, @Context Visit visit) {
        Caller me = visit.caller();
        CourseView course = courses.get(me, slug);
        return course.role().isStaff()
                ? visit.goTo("/courses/" + slug + "/gradebook")
                : visit.page(Templates.grades(course, studentGrades.of(me, slug, me.username())));
    }

    @GET
    @Path("/courses/{slug}/log")
    public Response log(@RestPath String slug, @Context Visit visit) {
        String student = visit.parameter("student");
        return visit.page(Templates.courseLog(
                courses.get(visit.caller(), slug),
                courses.log(visit.caller(), slug, student, visit.paging(100)),
                student));
    }
}
