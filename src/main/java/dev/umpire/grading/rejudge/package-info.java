/**
 * Judges stored submissions again after a problem has been fixed. A rejudge is first previewed and then applied.
 *
 * <p>The preview changes no judgement. {@code RejudgeJob} takes the submissions that another revision judged, case by
 * case so that the reference solver runs once for each input. {@code RejudgeProgramsJob} takes the programs. Each
 * submission gets a proposal: the new verdict, or the reason why the old one stays. The remaining work is whatever
 * lacks a proposal, so the jobs resume after a restart and include submissions that arrive meanwhile.
 *
 * <p>This package has no scoring rules of its own. {@code Forecast} runs the gradebook's rules on each student's sheet,
 * with and without the proposals. The preview, the notices and the log all use its numbers. So does
 * {@code PartChanges}, when a running contest takes new parts and points without a rejudge.
 *
 * <p>{@code RejudgeWriter} then turns the proposals into judgements, in one transaction that holds the problem's lock.
 */
package dev.umpire.grading.rejudge;
