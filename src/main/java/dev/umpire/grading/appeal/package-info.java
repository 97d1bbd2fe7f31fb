/**
 * Shows staff the evidence for an appeal: the output that a student sent, and the output that was expected.
 *
 * <p>The expected output comes from the revision that gave the current judgement. If another revision generated the
 * case, the case's stored answer may be the very mistake that was fixed. So {@code RenewAnswerJob} computes the answer
 * again and stores it.
 */
package dev.umpire.grading.appeal;
