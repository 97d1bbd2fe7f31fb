package dev.umpire.grading.submission;

import dev.umpire.scoring.Result;

/**
 * The event that this node has committed a submission that earns points, or its judgement. It is fired before the
 * student is told.
 */
public record ResultStored(long participantId, Result result) {}
