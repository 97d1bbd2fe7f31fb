/**
 * Computes and exports grades. They come from the judgements by the same rules as the boards, but are never read from a
 * board in memory. One student's grades are computed for each request. A whole course's come from the
 * {@code GradeCache}, which asks the database on each request what has changed.
 */
package dev.umpire.standings.gradebook;
