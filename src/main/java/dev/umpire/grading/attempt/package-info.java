/**
 * Opens, shows and abandons attempts.
 *
 * <p>Opening one takes a case from its pool and decides where the work will count, in one transaction. {@link
 * dev.umpire.grading.attempt.AttemptStatus} says when an attempt is open and when a try is spent. An output or a move is
 * judged against a {@link dev.umpire.grading.attempt.Target}, which is the attempt as it was read at one moment.
 */
package dev.umpire.grading.attempt;
