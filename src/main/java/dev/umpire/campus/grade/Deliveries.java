package dev.umpire.campus.grade;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.umpire.account.Account;
import dev.umpire.account.Caller;
import dev.umpire.campus.link.CourseLink;
import dev.umpire.campus.link.CourseLinks;
import dev.umpire.contest.Contest;
import dev.umpire.course.Course;
import dev.umpire.course.Courses;
import dev.umpire.course.Seat;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Sql;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import jakarta.inject.Singleton;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Shows a course's staff what its LMS has been sent, and lets them send it again. */
@Singleton
public record Deliveries(Courses courses, Columns columns, InstantSource clock) {
    /** How a grade stands. */
    public enum DeliveryStatus {
        /** The student has no grade yet, or it is frozen. */
        NOTHING_TO_SEND,
        /** The student has not launched, and is not on the LMS's roster. */
        NOT_IN_LMS,
        WAITING,
        FAILED,
        SENT;

        @JsonValue
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * One student's grade in one column.
     *
     * @param score what the LMS should hold; null for no grade
     * @param sentAt when the LMS last took a grade, which was {@code sentScore}; null for never
     * @param nextTryAt null unless it is still to be sent
     */
    public record Delivery(
            String username,
            String name,
            DeliveryStatus status,
            @Nullable BigDecimal score,
            @Nullable BigDecimal sentScore,
            @Nullable Instant sentAt,
            @Nullable String failure,
            @Nullable Instant nextTryAt) {}

    /**
     * How one contest's grades stand.
     *
     * @param columns how many columns of the LMS get them
     * @param sought whether a column is being looked for or made
     * @param failure why that has not worked, or null
     */
    public record ColumnView(
            String contest,
            String title,
            int columns,
            boolean sought,
            @Nullable String failure,
            int sent,
            int waiting,
            int failed) {}

    /** How many grades will be sent again. */
    public record Resent(int grades) {}

    private static final String STATUS = """
            case when who.subject is null then 'NOT_IN_LMS' when s.subject is null then 'NOTHING_TO_SEND'
                 when s.failure is not null then 'FAILED' when s.due_at is not null then 'WAITING' else 'SENT' end""";

    /** A row for each student and column. */
    private static final String CELLS = """
             from lms_columns c join members m on m.course_id = c.course_id and m.seat = 'STUDENT' and c.url is not null
            left join lms_members who on (who.course_id, who.account_id) = (m.course_id, m.account_id)
            left join lms_scores s on (s.column_id, s.subject) = (c.id, who.subject)
            """;

    private static final String SUMMARY = """
            select slug, title, (select count(url) from lms_columns where contest_id = k.id and course_id = k.course_id),
                   sought.id is not null, sought.failure, cells.*
            from contests k
            left join lms_columns sought on (sought.course_id, sought.contest_id) = (k.course_id, k.id) and url is null,
            lateral (select count(*) filter (where status = 'SENT'), count(*) filter (where status = 'WAITING'),
                            count(*) filter (where status = 'FAILED')
                     from (select %s as status %s where (c.course_id, c.contest_id) = (k.course_id, k.id)) cell) cells
            where k.course_id = ? order by starts_at, k.id""".formatted(STATUS, CELLS);

    public List<ColumnView> summary(Caller caller, String slug) {
        return courses.read(
                caller,
                slug,
                Seat.ASSISTANT,
                CourseLinks.READ,
                course -> Sql.list(
                        SUMMARY,
                        row -> new ColumnView(
                                row.getString(1),
                                row.getString(2),
                                row.getInt(3),
                                row.getBoolean(4),
                                row.getString(5),
                                row.getInt(6),
                                row.getInt(7),
                                row.getInt(8)),
                        CourseLink.existing(course).courseId));
    }

    /** Lists each student's grade in a contest, those that failed first. */
    public Page<Delivery> list(Caller caller, String slug, String contest, Paging paging) {
        String sql = "select username, m.name, " + STATUS + " as status, s.*" + CELLS + """
                join accounts u on u.id = m.account_id where c.course_id = ? and c.contest_id = ?
                order by s.failure is null, lower(username), c.id, who.subject offset ? limit ?""";
        long from = paging.cursorOr(0);
        List<Delivery> rows = courses.read(
                caller,
                slug,
                Seat.ASSISTANT,
                CourseLinks.READ,
                course -> Sql.list(
                        sql,
                        row -> new Delivery(
                                row.getString("username"),
                                row.getString("name"),
                                DeliveryStatus.valueOf(row.getString("status")),
                                row.getBigDecimal("score"),
                                row.getBigDecimal("sent_score"),
                                Sql.instant(row, "sent_at"),
                                row.getString("failure"),
                                Sql.instant(row, "due_at")),
                        CourseLink.existing(course).courseId,
                        contestId(course, contest),
                        from,
                        paging.size() + 1));
        return Page.of(rows, paging.size(), last -> from + paging.size());
    }

    private static long contestId(Course course, String slug) {
        return Contest.named(slug)
                .filter(contest -> Objects.equals(contest.courseId, course.id))
                .orElseThrow(() -> Refusal.notFound(course.slug + " has no contest " + Refusal.quote(slug) + "."))
                .id;
    }

    /** Sends a contest's grades again, whatever became of them: one student's, or all if {@code student} is null. */
    public Resent resend(Caller caller, String slug, String contest, @Nullable String student) {
        String sql = """
                update lms_scores set due_at = ?, failures = 0, failure = null, version = version + 1
                where (column_id, subject) in (select c.id, who.subject %s where c.course_id = ? and c.contest_id = ? and ? in (0, m.account_id))""";
        return new Resent(courses.read(
                caller,
                slug,
                Seat.ASSISTANT,
                "send grades again",
                course -> Sql.execute(
                        sql.formatted(CELLS),
                        clock.instant(),
                        CourseLink.existing(course).courseId,
                        contestId(course, contest),
                        student == null ? 0 : Account.existing(student).id)));
    }

    /** Has the LMS make a column for a contest that has none. */
    public void addColumn(Caller caller, String slug, String contest) {
        boolean possible = courses.read(
                caller,
                slug,
                Seat.INSTRUCTOR,
                CourseLinks.CHANGE,
                course -> columns.ensure(CourseLink.existing(course), contestId(course, contest)));
        if (!possible) {
            throw Refusal.wrongState("The LMS has not let Umpire make columns. Open Umpire from the LMS's course once,"
                    + " or add the assignment from there.");
        }
    }

    /** Forgets a contest's columns, as after they were deleted in the LMS. A launch of a link that has one brings it back. */
    public void forgetColumns(Caller caller, String slug, String contest) {
        courses.read(
                caller,
                slug,
                Seat.INSTRUCTOR,
                CourseLinks.CHANGE,
                course -> Sql.execute(
                        "delete from lms_columns where course_id = ? and contest_id = ?",
                        CourseLink.existing(course).courseId,
                        contestId(course, contest)));
    }
}
