package dev.umpire.grading.attempt;

import dev.umpire.contest.Allowance;
import dev.umpire.grading.JudgingRevision;
import dev.umpire.grading.Placement;
import dev.umpire.platform.Queries;
import dev.umpire.platform.Sql;
import dev.umpire.platform.Transactions;
import dev.umpire.problem.ShownRevision;
import dev.umpire.scoring.time.Pause;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Embedded;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.LockModeType;
import jakarta.persistence.Table;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One participant's hold on one case, with a time window and a number of tries. Lock it before changing it. */
@Entity
@Table(name = "attempts")
public class Attempt extends PanacheEntityBase {
    @Id
    public long id;

    @Embedded
    public Placement placement;

    public String part;
    public long caseId;
    public Instant openedAt;

    @Embedded
    public AttemptStatus status;

    /** A refunded attempt does not count towards the contest's limit. A rejudge lowered it, or an outage cut into it. */
    public boolean refunded;

    /** The part's window, kept so that a new time factor can be applied. Null where no factor applies. */
    @Nullable
    Long windowSeconds;

    /** Gives null when there is no time limit. The allowance is null for practice and for staff. */
    static @Nullable Instant expiry(Instant openedAt, @Nullable Duration window, @Nullable Allowance allowance) {
        if (allowance == null) {
            return window == null ? null : openedAt.plus(window);
        }
        Instant byWindow = window == null
                ? Instant.MAX
                : Pause.delay(allowance.pauses(), openedAt, openedAt.plus(allowance.stretch(window)));
        return byWindow.isBefore(allowance.openUntil()) ? byWindow : allowance.openUntil();
    }

    /** Stores a new attempt. A whole course does this at once, and Hibernate would take several times as long. */
    void insert() {
        String sql = """
                insert into attempts (participant_id, problem_id, contest_id, trial_revision_id, by_staff, part, case_id,
                                      opened_at, window_seconds, expires_at, tries, tries_used, tries_held, solved, sealed)
                values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, 0, false, ?) returning id""";
        id = Sql.list(
                        sql,
                        row -> row.getLong(1),
                        placement.participantId(),
                        placement.problemId(),
                        placement.contestId(),
                        placement.trialRevisionId(),
                        placement.byStaff(),
                        part,
                        caseId,
                        openedAt,
                        windowSeconds,
                        status.expiresAt(),
                        status.tries(),
                        status.sealed())
                .get(0);
    }

    /** Finds the newest attempt at a part, which is the only one that can be open. */
    static Optional<Attempt> latest(Placement where, String part, ShownRevision shown) {
        String query = """
                select max(id) from attempts
                where (participant_id, problem_id, part, by_staff) = (?, ?, ?, ?)
                  and contest_id is not distinct from ?::bigint and trial_revision_id is not distinct from ?::bigint
                having count(*) > 0""";
        return Sql.list(
                        query,
                        row -> row.getLong(1),
                        where.participantId(),
                        where.problemId(),
                        part,
                        where.byStaff(),
                        where.contestId(),
                        where.trialRevisionId())
                .stream()
                .findFirst()
                .map(id -> Attempt.<Attempt>findById(id))
                // Practice on a hidden problem stays with its revision, which may no longer be the one that is shown.
                .filter(attempt -> where.contestId() != null
                        || !shown.hidden()
                        || JudgingRevision.of(where, attempt.openedAt, attempt.openedAt)
                                == shown.outline().revisionId());
    }

    /** Counts the attempts that use up a contest's limit. One that was refunded, or that has a JE, does not. */
    static long countUsed(Placement where, String part) {
        String query = """
                select count(*) from attempts a
                where (participant_id, problem_id, part, contest_id) = (?, ?, ?, ?) and not by_staff and not refunded
                  and not exists (select from submissions s join judgements j on j.submission_id = s.id
                                  where s.attempt_id = a.id and j.is_current and j.verdict = 'JE')""";
        return Sql.list(query, row -> row.getLong(1), where.participantId(), where.problemId(), part, where.contestId())
                .get(0);
    }

    /**
     * Tells whether a part of the attempt's answer may be shown, which it may once the attempt is over. Only an expired
     * attempt can open again, so such a one is marked for {@link AttemptDeadlines}.
     */
    public static boolean reveal(long id, Instant now) {
        return Transactions.call(() -> {
            AttemptState state = lock(id).status.stateAt(now);
            if (state == AttemptState.EXPIRED) {
                Sql.execute("update attempts set revealed = true where id = ? and not revealed", id);
            }
            return state != AttemptState.OPEN;
        });
    }

    public static Attempt lock(long id) {
        return findById(id, LockModeType.PESSIMISTIC_WRITE);
    }

    /** Locks the attempts that meet an SQL condition, in the order of their ids. */
    public static List<Attempt> lockAll(String condition, Object... values) {
        String sql = "select * from attempts where " + condition + " order by id for no key update";
        return Queries.select(Attempt.class, sql, values).list();
    }
}
