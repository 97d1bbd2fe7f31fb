package dev.umpire.grading;

import dev.umpire.contest.KeptRevisions;
import dev.umpire.contest.LostProblems;
import dev.umpire.problem.PublicationHistory;
import io.quarkus.hibernate.orm.panache.Panache;

/**
 * The revision that judges an attempt's work: that of its trial, or else the published one. Where that may be a secret, it
 * is the last public one, or for practice the one that it began with if that is later. In a contest that keeps a revision
 * of a hidden problem, it is the last one that the contest or the attempt had.
 */
public final class JudgingRevision {
    /** SQL for the last time at which a hidden revision could be published and judge the attempt; null for never. */
    private static final String UNTIL = """
            case when a.contest_id is null then a.opened_at
                 when not %s then coalesce(%s, 'infinity') end""".formatted(LostProblems.IS_LOST, KeptRevisions.JUDGED_UNTIL);

    /** SQL for its id, from the attempt {@code a} and its problem {@code p}. */
    static final String ID = """
            coalesce(a.trial_revision_id,
                     case when p.visibility <> 'PUBLIC' then %s end,
                     p.published_revision_id)""".formatted(PublicationHistory.lastShownSql(UNTIL));

    private static final String SELECT =
            "select " + ID + " from attempts a join problems p on p.id = a.problem_id where a.id = ?1";

    private JudgingRevision() {}

    /** Call it in a transaction. */
    public static long of(Attempt attempt) {
        return select(SELECT, attempt);
    }

    /** The same, and holds off any publication until the transaction ends. */
    static long hold(Attempt attempt) {
        return select(SELECT + " for share of p", attempt);
    }

    private static long select(String sql, Attempt attempt) {
        return Panache.getSession()
                .createNativeQuery(sql, Long.class)
                .setParameter(1, attempt.id)
                .getSingleResult();
    }
}
