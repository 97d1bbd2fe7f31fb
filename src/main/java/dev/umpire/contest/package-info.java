/**
 * Contests, which assignments are too: who may submit what, and until when. Nothing here knows a result.
 *
 * <p>{@link dev.umpire.contest.Admissions} decides which contest an attempt belongs to and when it closes. That instant
 * is stored with the attempt, so a submission need not look at the contest; when a deadline moves, a {@link
 * dev.umpire.contest.DeadlinesMoving} has the attempts follow in the same transaction.
 *
 * <p>A student's own times come from the contest's schedule and their terms, as an {@link dev.umpire.contest.Allowance}.
 * {@link dev.umpire.contest.Participation} turns that into the answers to "may they work?" and "may they read?".
 *
 * <p>A change locks the contest and an admission shares that lock, so no attempt is opened under terms that are just
 * being replaced. {@link dev.umpire.contest.ContestOutlines} gives the standings a contest as plain scoring rules.
 * {@code UpcomingContests} has the pools filled before a start, and {@link dev.umpire.contest.ContestPools} shows how far.
 */
package dev.umpire.contest;
