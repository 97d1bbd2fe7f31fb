/**
 * Tryouts: a program is run once, on its author's own input or on a counterexample. That is no submission, and costs
 * nothing.
 *
 * <p>{@link dev.umpire.grading.tryout.Tryouts} admits the caller as it would for a submission, writes a {@code
 * TryoutRow} and waits. A {@code TryoutJob} runs the program on a worker, behind all verdicts, and puts the result into
 * the row. The request then takes the result and deletes the row. If the request's node has died, the job deletes it.
 *
 * <p>The reference never runs here. A verdict is given only on a counterexample, whose answer the caller has been shown.
 */
package dev.umpire.grading.tryout;
