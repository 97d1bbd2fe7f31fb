/**
 * Attempts, submissions and judgements.
 *
 * <p>A submission is an output, a game or a program, and each kind has a package that receives and judges it. All three
 * hand it to the {@link dev.umpire.grading.submission.SubmissionWriter}, which stores it or refuses it. A small output
 * and a game arrive there with their judgement. Anything that needs a program is stored with a job, and the {@link
 * dev.umpire.grading.submission.JudgementWriter} adds its judgement later.
 *
 * <p>Nothing is locked while work is being judged. The writers check that what the judge read is still current, and throw
 * {@link dev.umpire.grading.Outdated} if it is not.
 *
 * <p>Only a rejudge, in {@link dev.umpire.grading.rejudge}, changes a verdict other than a JE.
 */
package dev.umpire.grading;
