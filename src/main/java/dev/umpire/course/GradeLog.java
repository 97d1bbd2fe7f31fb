package dev.umpire.course;

import dev.umpire.account.Account;
import dev.umpire.account.Caller;
import dev.umpire.platform.Fields;
import dev.umpire.platform.Queries;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Logs who did what to grades, when and why. An entry is written in the action's transaction, and never changes. */
@Singleton
public record GradeLog(InstantSource clock) {
    /** What an action concerned: a course, a contest, or a contest in a course. */
    public record Subject(
            @Nullable Long courseId,
            @Nullable Long contestId,
            @Nullable String contest) {}

    /**
     * One logged action.
     *
     * @param by a username, or "(server)", which can be nobody's
     * @param student null when it concerns everybody
     * @param reason null when none was given
     */
    public record LogEntry(
            long id,
            Instant at,
            String by,
            String action,
            @Nullable String contest,
            @Nullable String student,
            String detail,
            @Nullable String reason) {}

    private static final int LONGEST_REASON = 1000;

    /** Validates a reason, and returns null if it is blank. */
    public static @Nullable String reason(@Nullable String given) {
        return given == null || given.isBlank() ? null : Fields.lines("reason", given, LONGEST_REASON);
    }

    /** Adds an entry that concerns everybody. The actor is null when the server acts by itself. */
    public void add(Subject subject, @Nullable Caller actor, String action, String detail, @Nullable String reason) {
        addFor(Collections.singletonList(null), subject, actor, action, detail, reason);
    }

    /** Adds an entry for each student. The detail must not name them, since they may be anonymised later. */
    public void addFor(
            List<@Nullable Long> students,
            Subject subject,
            @Nullable Caller actor,
            String action,
            String detail,
            @Nullable String reason) {
        Panache.getSession()
                .createNativeMutationQuery("""
                        insert into grade_log (student_id, course_id, contest_id, contest, actor_id, action, detail, reason, at)
                        select unnest(?1), ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9""")
                .setParameter(1, students.toArray(Long[]::new))
                .setParameter(2, subject.courseId(), Long.class)
                .setParameter(3, subject.contestId(), Long.class)
                .setParameter(4, subject.contest(), String.class)
                .setParameter(5, actor == null ? null : actor.accountId(), Long.class)
                .setParameter(6, action)
                .setParameter(7, detail)
                .setParameter(8, reason(reason), String.class)
                .setParameter(9, clock.instant())
                .executeUpdate();
    }

    /** Logs a changed grade. Participants with the same entry share a statement. */
    void gradeChanged(@Observes GradeChanged event) {
        Map<String, List<@Nullable Long>> byDetail = new LinkedHashMap<>();
        for (GradeChanged.Affected one : event.affected()) {
            Optional.ofNullable(one.detail())
                    .ifPresent(detail -> byDetail.computeIfAbsent(detail, key -> new ArrayList<>())
                            .add(one.participantId()));
        }
        byDetail.forEach((detail, students) ->
                addFor(students, event.subject(), event.by(), event.action(), detail, event.reason()));
    }

    /**
     * Lists entries, newest first. A course's log includes its contests'. A {@code student} selects that student's own
     * entries.
     */
    public Page<LogEntry> list(Subject subject, @Nullable String student, Paging paging) {
        String sql = """
                select l.id, l.at, coalesce(actor.username, '(server)') as actor, l.action, l.contest,
                       student.username as student, l.detail, l.reason
                from grade_log l
                left join accounts actor on actor.id = l.actor_id
                left join accounts student on student.id = l.student_id
                where l.%s = ?1 and l.id < ?2 and (?3 = 0 or l.student_id = ?3) order by l.id desc""";
        boolean ofContest = subject.contestId() != null;
        List<LogEntry> rows = Queries.select(
                        LogEntry.class,
                        sql.formatted(ofContest ? "contest_id" : "course_id"),
                        ofContest ? subject.contestId() : subject.courseId(),
                        paging.cursorOr(Long.MAX_VALUE),
                        student == null || student.isEmpty() ? 0 : Account.existing(student).id)
                .setMaxResults(paging.size() + 1)
                .list();
        return Page.of(rows, paging.size(), LogEntry::id);
    }
}
