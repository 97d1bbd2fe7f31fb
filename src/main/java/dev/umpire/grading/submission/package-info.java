/**
 * Stores and reads submissions of every {@link dev.umpire.grading.submission.Kind}, and their judgements.
 *
 * <p>The {@link dev.umpire.grading.submission.SubmissionWriter} stores new submissions in batches. One without a judgement
 * gets it from a {@link dev.umpire.grading.submission.JudgeJob}, through the {@link
 * dev.umpire.grading.submission.JudgementWriter}, which also replaces a JE. People read submissions through {@link
 * dev.umpire.grading.submission.Submissions}, and scoring reads them through {@link
 * dev.umpire.grading.submission.StoredResults}.
 */
package dev.umpire.grading.submission;
