package dev.umpire.contest;

import org.jspecify.annotations.Nullable;

/**
 * The event, within its transaction, that the time which students have in a contest may have changed.
 *
 * @param accountId the one student whom it concerns; null for all
 */
public record DeadlinesMoving(Contest contest, @Nullable Long accountId) {}
