package dev.umpire.grading.output;

import dev.umpire.contest.Feedback;
import dev.umpire.grading.StorageQuota;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.storage.Content;
import dev.umpire.problem.Outline;
import dev.umpire.problem.PartOutline;
import dev.umpire.problem.Problem;
import org.jspecify.annotations.Nullable;

/**
 * What an output for one attempt is judged against. None of it depends on the attempt's state.
 *
 * @param problem the {@code JudgingRevision}, or the attempt's own if that one lacks its part or mode
 * @param answer the case's answer; null when the revision that judges makes its cases differently, so that it must be computed anew
 * @param publishedId the revision that was published when this was read; null for an owner's trial, to which that is
 *     nothing
 */
public record Target(
        long attemptId,
        Outline problem,
        PartOutline part,
        @Nullable Content answer,
        @Nullable Long publishedId,
        Terms terms) {

    /**
     * What the attempt's contest asks, or what holds outside contests.
     *
     * @param contestId {@link Slot#NO_CONTEST} outside them, where {@code contest} is null
     * @param inCourse whether the contest belongs to a course
     * @param byStaff whether the attempt is by the contest's staff or the problem's owner
     * @param doubtful whether a contest may have begun or changed so that the attempt no longer fits it
     */
    public record Terms(
            long contestId,
            @Nullable String contest,
            boolean inCourse,
            boolean byStaff,
            Feedback feedback,
            boolean requireSource,
            boolean doubtful) {}

    /** Whether what is sent counts on a board. */
    public boolean earnsPoints() {
        return publishedId != null && !terms.byStaff();
    }

    /** Which of the account's storage limits holds for what is sent. */
    public StorageQuota.Purpose purpose() {
        return StorageQuota.Purpose.of(terms.inCourse());
    }

    /** Another revision has been published since the target was read. */
    public static final class Outdated extends RuntimeException {
        private static final long serialVersionUID = 1;

        public Outdated() {
            super(null, null, false, false);
        }
    }

    /** Refuses with 422 an output that lacks the program which the contest asks for. */
    public void requireSource(SentOutput sent) {
        if (terms.requireSource() && !problem.isGame() && sent.source() == null) {
            throw Refusal.invalid("The contest " + terms.contest()
                            + " wants the program beside each output. Nothing was stored, and no try was used.")
                    .withAdvice("With curl, send -F output=@FILE -F source=@PROGRAM.");
        }
    }

    /** Holds off any publication until the transaction ends. Call it before locking the attempt. */
    public void requireCurrent() {
        if (publishedId != null && !Problem.holdPublished(problem.problemId(), publishedId)) {
            throw new Outdated();
        }
    }
}
