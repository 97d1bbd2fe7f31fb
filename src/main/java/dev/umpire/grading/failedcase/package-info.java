/**
 * Shows staff the case on which a program failed.
 *
 * <p>Cases for programs lie only on the disks of the nodes that judge. So {@link
 * dev.umpire.grading.failedcase.FailedCases} asks a {@code CopyCaseJob} for a {@code CopiedCase} in the database, which
 * serves all who ask within the next hour.
 */
package dev.umpire.grading.failedcase;
