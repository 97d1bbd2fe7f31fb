package dev.umpire.grading;

import static java.util.Objects.requireNonNull;

import dev.umpire.contest.KeptRevisions;
import dev.umpire.contest.LostProblems;
import dev.umpire.platform.Sql;
import dev.umpire.problem.revision.PublicationHistory;
import java.time.Instant;
import java.util.Optional;
import org.apache.commons.lang3.ObjectUtils;

/**
 * Finds the revision that judges a piece of work. That is the revision of an owner's trial, or else the published one.
 * Where the published one may be a secret, it is the last one that the student was shown. Practice on a hidden problem
 * stays with the revision that it began with, or with the last public one if that is later.
 */
public final class JudgingRevision {
    /**
     * SQL for the revision's id, from the attempt {@code a} and its problem {@code p}. It is null where the answer depends
     * on the time and the student's own deadline, which only {@link #of} works out.
     */
    public static final String ID = """
            case when a.trial_revision_id is not null then a.trial_revision_id
                 when p.visibility = 'PUBLIC' then p.published_revision_id
                 when %s then %s
                 when not %s then p.published_revision_id end""".formatted(
                    LostProblems.IS_LOST,
                    PublicationHistory.lastShownSql("case when a.contest_id is null then a.opened_at end"),
                    KeptRevisions.MAY_BE_BEHIND);

    private static final String SELECT = """
            select %s from (values (?::bigint, ?::bigint, ?::bigint, ?::bigint, ?::boolean, ?::timestamptz))
                           as a (participant_id, problem_id, contest_id, trial_revision_id, by_staff, opened_at)
            join problems p on p.id = a.problem_id""".formatted(ID);

    private JudgingRevision() {}

    /** Gives its id. {@code begunAt} is when the attempt was opened, or the program was sent. */
    public static long of(Placement work, Instant begunAt, Instant now) {
        return Sql.list(
                        SELECT,
                        row -> Optional.ofNullable(row.getObject(1, Long.class)),
                        work.participantId(),
                        work.problemId(),
                        work.contestId(),
                        work.trialRevisionId(),
                        work.byStaff(),
                        begunAt)
                .get(0)
                .orElseGet(() -> {
                    Instant until = KeptRevisions.shownUntil(
                            requireNonNull(work.contestId()), work.problemId(), work.participantId(), now);
                    // Moving a deadline earlier must not take work back to before the revision that it was done on.
                    return PublicationHistory.lastShown(work.problemId(), ObjectUtils.max(until, begunAt));
                });
    }
}
