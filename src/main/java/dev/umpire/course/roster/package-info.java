/**
 * Enrols, drops and merges a course's students.
 *
 * <p>An import has three steps: {@code rosterfile} reads the rows, {@code RosterMatcher} finds each row's account, and
 * {@code RosterImport} compares them with the members. A preview stops there; otherwise the same transaction writes.
 *
 * <p>A username proves nothing, since anybody may register one. A row whose username is taken by an account that is not
 * known to be the student's gets a new account, which remembers the other as its namesake. {@code Seats} moves the seat
 * when the student claims it by their link, or staff confirm the namesake. {@code Merges} does the moving.
 */
package dev.umpire.course.roster;
