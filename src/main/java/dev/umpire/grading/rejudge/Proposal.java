package dev.umpire.grading.rejudge;

import dev.umpire.scoring.Result;
import org.jspecify.annotations.Nullable;

/**
 * A submission's current result, and the result that a rejudge would give it.
 *
 * @param contestId {@link dev.umpire.scoring.Slot#NO_CONTEST} for practice
 * @param attemptId null for a program, as is the part
 * @param after the same as {@code before} when the old judgement stays
 * @param keptBecause why the old judgement stays, or null if it is replaced
 */
record Proposal(
        long submissionId,
        long contestId,
        String username,
        @Nullable Long attemptId,
        @Nullable String part,
        Result.Mark before,
        Result.Mark after,
        @Nullable String keptBecause) {
    boolean changes() {
        return !after.givesSameAs(before);
    }

    boolean lowers() {
        return after.isWorseThan(before);
    }

    /** Tells whether the student loses something that new work could earn back. An AC with fewer points is no loss. */
    boolean isLoss() {
        return lowers() && !after.isAccepted();
    }

    boolean gainsOrLosesAc() {
        return after.isAccepted() != before.isAccepted();
    }
}
