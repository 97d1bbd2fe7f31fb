/**
 * Handles the effects of an outage on contests.
 *
 * <p>{@code AttemptRefunds} refunds the attempts whose time windows were running. {@code MissedDeadlines} records who
 * had work left at a deadline, and leaves extensions to staff. Both notify the students and store what they found, so
 * the record survives a later change of the deadline. {@link dev.umpire.grading.outage.OutageReports} shows it to
 * staff.
 */
@NullMarked
package dev.umpire.grading.outage;

import org.jspecify.annotations.NullMarked;
