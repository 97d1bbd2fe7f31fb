/**
 * Problems, their owners and revisions, and the pool of cases.
 *
 * <p>A revision comes from one of two places. At start {@link dev.umpire.problem.revision.BundledProblems} stores each new or
 * changed package of the installation and publishes it. {@link dev.umpire.problem.upload.Uploads} stores an instructor's zip
 * with a {@code CheckRevisionJob}, and one of its {@link dev.umpire.problem.Owners} may publish it once that has
 * passed. Either way a {@code RevisionWriter} copies out of the package what pages and verdicts need.
 *
 * <p>From then on the database is the only source: a node that needs a revision's programs unpacks its archive into the
 * cache ({@link dev.umpire.problem.revision.RevisionPrograms}), and everything else reads an {@link dev.umpire.problem.Outline},
 * which never changes and is kept in memory. Only a bundled revision runs without the sandbox.
 *
 * <p>A new revision keeps what its changes do not touch. {@code EarlierRevisions} compares its {@code Recipes} with those
 * of earlier ones; {@code CheckReuse} then spares the check its runs, and {@code PoolHandover} moves the pools.
 *
 * <p>Two jobs make cases. {@code RefillPoolsJob} tops up the emptiest pool at low priority, to its usual size
 * or to the {@link dev.umpire.problem.pool.Demand} of contests. {@code OrderedCaseJob} makes them for requests that found
 * their pool empty and stand in the {@link dev.umpire.problem.pool.WaitingLines}. Those may be on another node, so both sides
 * meet only in {@code PoolStates}. A case leaves the {@link dev.umpire.problem.pool.CasePool} in the transaction that gives
 * it to an attempt. Drills are made only when they are asked for, by {@link dev.umpire.problem.drill.MakeDrillsJob}.
 */
package dev.umpire.problem;
