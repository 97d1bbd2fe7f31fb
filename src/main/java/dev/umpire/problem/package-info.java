/**
 * Problems, their revisions, and the pool of cases.
 *
 * <p>At start {@link dev.umpire.problem.BundledProblems} stores each new or changed package of the installation as a
 * revision and publishes it. From then on the database is the only source: a node that needs a revision's programs
 * unpacks its archive into the cache ({@link dev.umpire.problem.RevisionPrograms}), and everything else reads an {@link
 * dev.umpire.problem.Outline}, which never changes and is kept in memory.
 *
 * <p>Two jobs make cases. {@code RefillPoolsJob} tops up the emptiest pool, one case at a time and at low priority.
 * {@code OrderedCaseJob} makes them for requests that found their pool empty and stand in the {@link
 * dev.umpire.problem.WaitingLines}. A case leaves the {@link dev.umpire.problem.CasePool} in the transaction that gives
 * it to an attempt.
 */
package dev.umpire.problem;
