package dev.umpire.grading;

import static java.util.Objects.requireNonNull;

import dev.umpire.contest.KeptRevisions;
import dev.umpire.contest.LostProblems;
import dev.umpire.grading.attempt.Attempt;
import dev.umpire.problem.revision.PublicationHistory;
import io.quarkus.hibernate.orm.panache.Panache;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The revision that judges an attempt's work: that of its trial, or else the published one. Where that may be a secret, it
 * is the last one that the student was shown. Practice stays with the one that it began with, or the last public one if
 * that is later.
 */
public final class JudgingRevision {
    /**
     * SQL for its id, from the attempt {@code a} and its problem {@code p}. It is null where that depends on the student's
     * own deadline, which only {@link #of} works out.
     */
    public static final String ID = """
            case when a.trial_revision_id is not null then a.trial_revision_id
                 when p.visibility = 'PUBLIC' then p.published_revision_id
                 when %s then %s
                 when not %s then p.published_revision_id end""".formatted(
                    LostProblems.IS_LOST,
                    PublicationHistory.lastShownSql("case when a.contest_id is null then a.opened_at end"),
                    KeptRevisions.IS_KEPT);

    private record Row(
            @Nullable Long revisionId, @Nullable Long contestId, long problemId, long accountId, Instant openedAt) {}

    private static final String SELECT = """
            select %s as revision_id, a.contest_id, a.problem_id, a.account_id, a.opened_at
            from attempts a join problems p on p.id = a.problem_id where a.id = ?1""".formatted(ID);

    private JudgingRevision() {}

    /** Call it in a transaction. */
    public static long of(long attemptId) {
        Row row = Panache.getSession()
                .createNativeQuery(SELECT, Row.class)
                .setParameter(1, attemptId)
                .getSingleResult();
        Long known = row.revisionId();
        if (known != null) {
            return known;
        }
        Instant until = KeptRevisions.shownUntil(requireNonNull(row.contestId()), row.problemId(), row.accountId());
        // A deadline that has since been moved earlier takes no work back to before the revision that it was done on.
        return PublicationHistory.lastShown(row.problemId(), Collections.max(List.of(until, row.openedAt())));
    }

    /** The same, and holds off any publication until the transaction ends. */
    public static long hold(Attempt attempt) {
        // A statement of its own: one that has waited for a lock does not see the rest of what was committed meanwhile.
        Panache.getSession()
                .createNativeQuery("select id from problems where id = ?1 for share", Long.class)
                .setParameter(1, attempt.problemId)
                .getSingleResult();
        return of(attempt.id);
    }
}
