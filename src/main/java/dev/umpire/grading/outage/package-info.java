/**
 * What an outage does to contests.
 *
 * <p>{@link dev.umpire.grading.outage.LostWindows} gives back the attempts whose windows ran in it. {@link
 * dev.umpire.grading.outage.MissedDeadlines} notes who had work left at a deadline; whether that moves is for staff to
 * decide. Both tell the students, and store their findings, which therefore outlive a change of the deadline. {@link
 * dev.umpire.grading.outage.OutageReports} shows them to staff.
 */
@NullMarked
package dev.umpire.grading.outage;

import org.jspecify.annotations.NullMarked;
