package dev.umpire.contest;

import org.jspecify.annotations.Nullable;

/**
 * The event, within its transaction, that the time which students have in a contest may have changed.
 *
 * @param accountId the affected student, or null for all students
 */
public record DeadlinesMoving(Contest contest, @Nullable Long accountId) {}
