package dev.umpire.grading.submission;

import dev.umpire.scoring.Result;
import org.jspecify.annotations.Nullable;

/**
 * The event that this node has committed a submission that earns points, or its judgement. It is fired before the
 * student is told.
 *
 * @param transactionId null unless every result of that transaction gets such an event
 */
public record ResultStored(
        long participantId, Result result, @Nullable Long transactionId) {}
