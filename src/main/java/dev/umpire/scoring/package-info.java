/**
 * Scoring and ranking as pure functions. Nothing here uses a database or a clock, so a board can always be rebuilt from
 * the judgements, and the rules can be tested without a server.
 *
 * <p>{@link dev.umpire.scoring.Rules} turn one participant's {@link dev.umpire.scoring.Sheet} into a
 * {@link dev.umpire.scoring.Tally} in two steps. The first drops what does not count, and makes every frozen or withheld
 * result pending. The second adds up the rest in the order of receipt. It never sees a frozen verdict, so it cannot leak one.
 *
 * <p>A course adds two rules. {@link dev.umpire.scoring.SlipDays} are spent in the first step, from the results of the
 * whole term, so one contest's rules may need a sheet with other contests' results. {@link dev.umpire.scoring.Weights}
 * turn the grades into the total.
 *
 * <p>The revision that judged a result may have other parts than the revision that counts. A
 * {@link dev.umpire.scoring.PartMapping} converts between them.
 *
 * <p>No participant's tally depends on another's, so a {@link dev.umpire.scoring.Ranking} follows a change by moving
 * one row.
 */
package dev.umpire.scoring;
