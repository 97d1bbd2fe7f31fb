/**
 * Keeps cases ready, so that opening an attempt runs no program. A case leaves the {@code CasePool} in the transaction
 * that gives it to an attempt.
 *
 * <p>Two jobs make cases, both through {@code CaseSupply}. {@code RefillPoolsJob} tops up the emptiest pool at low
 * priority, to its usual size or to the {@code ExpectedParticipants} of contests. {@code OrderedCaseJob} serves the
 * requests that found a pool empty and queue in {@code WaitingLines}. Requests and jobs may be on different nodes, so
 * they meet only in {@code PoolStates}. {@code PoolHandover} moves cases to a new revision that would make the same
 * ones.
 */
package dev.umpire.problem.pool;
