/** A student's deadlines as an iCalendar feed. Calendar programs cannot sign in, so a secret in the address stands for that. */
package dev.umpire.contest.calendar;
