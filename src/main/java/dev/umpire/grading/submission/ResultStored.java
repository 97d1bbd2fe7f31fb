package dev.umpire.grading.submission;

import dev.umpire.scoring.Result;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The event that this node has committed a submission that earns points, or its judgement. It is fired before the
 * student is told.
 */
public record ResultStored(long accountId, Result result) {
    /** With a null judgement while it is pending. */
    static ResultStored of(
            long accountId, Result.Place place, long submissionId, Instant at, @Nullable Judgement judgement) {
        if (judgement == null) {
            return new ResultStored(accountId, Result.pending(submissionId, place, at));
        }
        Result.Mark mark = judgement.isFinal()
                ? Judgement.mark(judgement.verdict.name(), judgement.score, judgement.parts, judgement.revisionId)
                : null;
        return new ResultStored(
                accountId, new Result(submissionId, judgement.id, place, at, mark, judgement.judgedAt.toEpochMilli()));
    }
}
