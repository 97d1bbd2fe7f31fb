/**
 * Deletes a problem that nobody has worked on, and archives any other.
 *
 * <p>{@code ProblemEraser} locks the problem against everything that would refer to it, asks each {@code ProblemUse}
 * whether it objects, and has it delete its own rows, all in one transaction. Whatever begins to use a problem retains it
 * first, so it either comes in time to object or finds the problem gone. A job of a deleted problem fails once, sees that
 * it is obsolete, and ends. The nodes' caches are keyed by ids, which are never used again, so the slug is free at once.
 */
package dev.umpire.problem.removal;
