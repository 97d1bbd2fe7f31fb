/**
 * Judges stored submissions again after a problem has been mended, in two steps.
 *
 * <p>The preview changes nothing. {@code RejudgeJob} takes the submissions that an older revision judged, case by case
 * so that the reference runs once for each input, and stores for each a proposal: the new verdict, or the reason why
 * the old one stays. What is still to do is never listed in advance, but is always whatever lacks a proposal. So the
 * job goes on after a restart, and takes in a submission that arrives meanwhile.
 *
 * <p>What that does to grades is never worked out here by rules of its own. A {@code Forecast} runs the gradebook's on
 * each student's sheet, as it is and with the proposals in it. The preview, the notices and the log all give its numbers.
 * So does {@code PartChanges}, for new parts and points that a running contest takes with no rejudge.
 *
 * <p>{@code Application} then turns the proposals into judgements, in one transaction that holds the problem's lock.
 */
package dev.umpire.grading.rejudge;
