package dev.umpire.contest.terms;

import dev.umpire.account.Account;
import dev.umpire.account.Caller;
import dev.umpire.contest.Concessions;
import dev.umpire.contest.CourseContests;
import dev.umpire.course.Course;
import dev.umpire.course.Courses;
import dev.umpire.course.GradeChanged;
import dev.umpire.course.Member;
import dev.umpire.course.Seat;
import dev.umpire.platform.Fields;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Sql;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The time factors that a course gives single students in all its contests. Only staff and the student see one. */
@Singleton
public record Accommodations(Courses courses, CourseContests contests, Event<GradeChanged> changes) {

    /** The reason goes into the log, which assistants read too. */
    public record AccommodationRequest(
            @Nullable BigDecimal timeFactor, @Nullable String reason) {}

    public record AccommodationView(String username, BigDecimal timeFactor) {}

    private static final String SELECT = """
            select u.username, c.time_factor from accommodations c join accounts u on u.id = c.account_id
            where c.course_id = ? and (? = 0 or u.id = ?) order by lower(u.username)""";

    public AccommodationView put(Caller caller, String slug, String username, AccommodationRequest request) {
        return courses.change(caller, slug, Seat.ASSISTANT, "set an accommodation", course -> {
            Account student = Account.existing(username);
            if (Member.storedSeat(course.id, student.id).seat() != Seat.STUDENT) {
                throw Refusal.notFound(student.username + " is no student of " + slug + ".");
            }
            BigDecimal factor =
                    Fields.decimal("time_factor", Fields.required("time_factor", request.timeFactor()), "1", "10");
            BigDecimal before = factorOf(course, student.id).orElse(BigDecimal.ONE);
            Sql.execute("""
                    insert into accommodations values (?, ?, ?)
                    on conflict (course_id, account_id) do update set time_factor = excluded.time_factor""", course.id, student.id, factor);
            changed(caller, course, student.id, before, factor, request.reason());
            return new AccommodationView(student.username, factor);
        });
    }

    public void remove(Caller caller, String slug, String username, @Nullable String reason) {
        courses.change(caller, slug, Seat.ASSISTANT, "remove an accommodation", course -> {
            long student = Account.existing(username).id;
            BigDecimal before = factorOf(course, student).orElseThrow(() -> absent(slug, username));
            Sql.execute("delete from accommodations where course_id = ? and account_id = ?", course.id, student);
            changed(caller, course, student, before, BigDecimal.ONE, reason);
            return course;
        });
    }

    private void changed(
            Caller caller, Course course, long student, BigDecimal before, BigDecimal after, @Nullable String reason) {
        String detail = "time_factor: " + Concessions.plain(before) + " -> " + Concessions.plain(after);
        changes.fire(new GradeChanged(
                course.logSubject(),
                caller,
                "accommodation",
                reason,
                List.of(new GradeChanged.Affected(student, detail, null))));
        contests.moveDeadlines(course.id, student);
    }

    /** Returns a student's accommodation to staff, and to the student. */
    public Optional<AccommodationView> find(Caller caller, String slug, String username) {
        Seat needed = username.equalsIgnoreCase(caller.username()) ? Seat.STUDENT : Seat.ASSISTANT;
        return courses.read(
                caller,
                slug,
                needed,
                "read others' accommodations",
                course -> select(course, Account.existing(username).id).stream().findFirst());
    }

    public List<AccommodationView> list(Caller caller, String slug) {
        return courses.read(caller, slug, Seat.ASSISTANT, "list accommodations", course -> select(course, 0));
    }

    static Refusal absent(String slug, String username) {
        return Refusal.notFound(Refusal.quote(username) + " has no accommodation in " + slug + ".");
    }

    private static Optional<BigDecimal> factorOf(Course course, long student) {
        return select(course, student).stream().findFirst().map(AccommodationView::timeFactor);
    }

    /** An account of 0 stands for all. */
    private static List<AccommodationView> select(Course course, long account) {
        return Sql.list(
                SELECT,
                row -> new AccommodationView(row.getString(1), row.getBigDecimal(2)),
                course.id,
                account,
                account);
    }
}
