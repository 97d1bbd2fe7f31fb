package dev.umpire.grading;

import dev.umpire.judge.Verdict;
import dev.umpire.scoring.Result;
import dev.umpire.scoring.Slot;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The event that this node has committed a submission that earns points, or its judgement. It is fired before the
 * student is told.
 */
public record ResultStored(long accountId, Result result) {
    /** With a null judgement while it is pending. */
    static ResultStored of(
            long accountId, Target target, long submissionId, Instant at, @Nullable Judgement judgement) {
        Slot slot = new Slot(target.terms().contestId(), target.problem().problemId());
        Result.Place place = new Result.Place(slot, target.part().name());
        if (judgement == null || judgement.verdict == Verdict.JE) {
            return new ResultStored(accountId, Result.pending(submissionId, place, at));
        }
        Result.Mark mark = new Result.Mark(judgement.verdict.name(), judgement.score);
        return new ResultStored(
                accountId, new Result(submissionId, judgement.id, place, at, mark, judgement.judgedAt.toEpochMilli()));
    }
}
