package dev.umpire.grading;

import dev.umpire.platform.storage.Content;
import dev.umpire.problem.Outline;
import dev.umpire.problem.PartOutline;
import org.jspecify.annotations.Nullable;

/**
 * What an output for one attempt is judged against. None of it depends on the attempt's state.
 *
 * @param problem the revision that judges: the published one, unless that lacks the part
 * @param answer the case's answer; null when another revision made it, so that it must be computed anew
 */
public record Target(
        long attemptId,
        Outline problem,
        PartOutline part,
        @Nullable Content answer) {}
