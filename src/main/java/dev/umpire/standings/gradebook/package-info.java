/**
 * Grades on their way out. They are computed afresh from the judgements for each request, by the same rules as the
 * boards, and never read from a board in memory.
 */
package dev.umpire.standings.gradebook;
