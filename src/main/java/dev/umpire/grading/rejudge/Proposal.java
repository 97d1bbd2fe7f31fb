package dev.umpire.grading.rejudge;

import dev.umpire.scoring.Result;
import org.jspecify.annotations.Nullable;

/**
 * What a rejudge would give one submission, beside what it has.
 *
 * @param contestId {@link dev.umpire.scoring.Slot#NO_CONTEST} for practice
 * @param attemptId null, like the part, for a program
 * @param after the same as {@code before} when the old judgement stays
 * @param keptBecause null unless the old judgement stays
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

    /** Whether new work could earn back what it loses. An AC that only follows a cut of its part's points is no loss. */
    boolean isLoss() {
        return lowers() && !after.isAccepted();
    }

    boolean gainsOrLosesAc() {
        return after.isAccepted() != before.isAccepted();
    }
}
