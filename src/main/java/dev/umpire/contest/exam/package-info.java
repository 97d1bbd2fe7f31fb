/**
 * Sittings: starting one, shutting everything else away meanwhile, and running the room.
 *
 * <p>{@link dev.umpire.contest.exam.Sitters} keeps in memory who is sitting what, so that {@code ExamGate} can look at
 * every request without a query. The gate refuses a sitting student each route that is not
 * {@link dev.umpire.account.OpenInExams}, so a new route is shut until somebody decides otherwise. The open routes keep to
 * the {@link dev.umpire.account.ExamScope} that the gate gives the caller.
 *
 * <p>Whether work is taken never depends on that memory. {@link dev.umpire.contest.Admissions} reads the sitting itself.
 */
package dev.umpire.contest.exam;
