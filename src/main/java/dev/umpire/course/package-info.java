/**
 * Courses: who is in them, in which {@link dev.umpire.course.Seat}, and the log of what their staff did to grades.
 *
 * <p>A {@link dev.umpire.course.Member} is the course's own record of a person. A roster changes only that record,
 * never an existing account. Dropping a student only changes their seat, so their work is there when they come back.
 *
 * <p>{@code rosterfile} reads a roster, {@code roster} enrols and merges students, {@code link} issues join links and
 * password links, and {@code alias} decides which courses may show an alias.
 */
package dev.umpire.course;
