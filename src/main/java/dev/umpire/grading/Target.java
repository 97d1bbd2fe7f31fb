package dev.umpire.grading;

import dev.umpire.platform.storage.Content;
import dev.umpire.problem.Outline;
import dev.umpire.problem.PartOutline;
import dev.umpire.problem.Problem;
import org.jspecify.annotations.Nullable;

/**
 * What an output for one attempt is judged against. None of it depends on the attempt's state.
 *
 * @param problem the revision that judges: the published one, unless that lacks the part or the attempt is a trial
 * @param answer the case's answer; null when another revision made it, so that it must be computed anew
 * @param publishedId the revision that was published when this was read; null for an owner's trial, to which that is
 *     nothing
 */
public record Target(
        long attemptId,
        Outline problem,
        PartOutline part,
        @Nullable Content answer,
        @Nullable Long publishedId) {
    /** Another revision has been published since the target was read. */
    static final class Outdated extends RuntimeException {
        private static final long serialVersionUID = 1;

        Outdated() {
            super(null, null, false, false);
        }
    }

    /** Holds off any publication until the transaction ends. Call it before locking the attempt. */
    void requireCurrent() {
        if (publishedId != null && !Problem.holdPublished(problem.problemId(), publishedId)) {
            throw new Outdated();
        }
    }
}
