/**
 * Courses: who is in them, in which {@link dev.umpire.course.Seat}, and the log of what their staff did to grades.
 *
 * <p>A {@link dev.umpire.course.Member} is the course's own record of a person. A roster changes only that, never an
 * account that exists, and dropping a student only changes their seat, so their work is there when they come back.
 *
 * <p>An import has three steps: {@code rosterfile} reads the rows, {@code RosterMatcher} finds each row's account, and
 * {@code RosterImport} compares them with the members. A preview stops there; otherwise the same transaction writes.
 *
 * <p>A username proves nothing, since anybody may register one. A row whose username is taken by an account that is not
 * known to be the student's gets a new account, which remembers the other as its namesake. {@code Seats} moves the seat
 * when the student claims it by their link, or staff confirm the namesake; both are {@code Merges}.
 *
 * <p>A link to set a password gives its holder the account, so {@code StudentLinks} is strict about who gets one.
 */
package dev.umpire.course;
