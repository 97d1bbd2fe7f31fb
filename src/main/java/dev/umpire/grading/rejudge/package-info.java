/**
 * Judges stored submissions again after a problem has been mended, in two steps.
 *
 * <p>The preview changes nothing. {@code RejudgeJob} takes the submissions that an older revision judged, case by case
 * so that the reference runs once for each input, and stores for each a proposal: the new verdict, or the reason why
 * the old one stays. What is still to do is never listed in advance, but is always whatever lacks a proposal. So the
 * job goes on after a restart, and takes in a submission that arrives meanwhile.
 *
 * <p>{@code Application} then turns the proposals into judgements, in one transaction that holds the problem's lock.
 */
package dev.umpire.grading.rejudge;
