package dev.umpire.grading.submission;

import org.jspecify.annotations.Nullable;
import dev.umpire.scoring.Result;

/**
 * The event that this node has committed a submission that earns points, or its judgement. It is fired before the
 * student is told.
 *
 * @param transactionId null unless every result of that transaction gets such an event
 */
public record ResultStored(long participantId, Result result, @Nullable Long transactionId) {}
