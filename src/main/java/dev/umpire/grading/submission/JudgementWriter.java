package dev.umpire.grading.submission;

import dev.umpire.grading.JudgingRevision;
import dev.umpire.grading.Outdated;
import dev.umpire.grading.attempt.Attempt;
import dev.umpire.judge.Verdict;
import dev.umpire.platform.Sql;
import dev.umpire.platform.Transactions;
import dev.umpire.problem.Problem;
import jakarta.inject.Singleton;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Adds a judgement to a stored submission of any kind: its first, or one that replaces its JE. A job that runs twice
 * changes nothing the second time.
 */
@Singleton
public record JudgementWriter(ResultEvents events) {
    /**
     * Commits the judgement, and tells whether it did.
     *
     * @param judgingId the {@link JudgingRevision} when judging began; null for a verdict that staff give
     * @param alsoWrite runs in the same transaction, if the judgement is stored
     * @throws Outdated when another revision now judges the submission
     */
    public boolean add(Submission submission, Judgement judgement, @Nullable Long judgingId, Runnable alsoWrite) {
        Long attemptId = submission.kind().attemptId();
        boolean added = Transactions.call(() -> {
            // The order of these locks is that of a rejudge. The first keeps any publication waiting until the commit.
            Problem.lockShared(submission.placement.problemId());
            Attempt attempt = attemptId == null ? null : Attempt.lock(attemptId);
            Sql.execute("select from submissions where id = ? for no key update", submission.id);
            Instant begunAt = attempt == null ? submission.submittedAt : attempt.openedAt;
            if (judgingId != null
                    && JudgingRevision.of(submission.placement, begunAt, judgement.judgedAt) != judgingId) {
                throw new Outdated();
            }
            Judgement earlier = Judgement.currentOf(submission.id).orElse(null);
            if (earlier != null) {
                if (!replaces(judgement, earlier)) {
                    return false;
                }
                Judgement.update("isCurrent = false where id = ?1", earlier.id);
            }
            if (attempt != null) {
                attempt.status = earlier == null
                        ? attempt.status.afterFirst(judgement.verdict)
                        : attempt.status.after(judgement.verdict);
            }
            judgement.submissionId = submission.id;
            judgement.persist();
            alsoWrite.run();
            return true;
        });
        if (added) {
            events.stored(
                    submission.id, submission.kind(), submission.placement, submission.submittedAt, judgement, null);
        }
        return added;
    }

    /** A JE gives way to any final judgement. One that staff have settled gives way only to a verdict that they give. */
    private static boolean replaces(Judgement next, Judgement earlier) {
        return earlier.verdict == Verdict.JE
                && (earlier.settled ? next.settled && next.verdict != Verdict.JE : next.isFinal());
    }
}
