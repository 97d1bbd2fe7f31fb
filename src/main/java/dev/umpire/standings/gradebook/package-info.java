/**
 * Grades on their way out. They are computed from the judgements by the same rules as the boards, and never read from a
 * board in memory. One student's are computed for each request. A whole course's come through the {@code GradeCache},
 * which asks the database on each request what has changed.
 */
package dev.umpire.standings.gradebook;
