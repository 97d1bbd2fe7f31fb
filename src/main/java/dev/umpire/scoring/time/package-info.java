/**
 * When one student's work counts, and what lateness costs.
 *
 * <p>A contest's {@link dev.umpire.scoring.time.Schedule} and a student's {@link dev.umpire.scoring.time.Terms} give
 * that student's {@link dev.umpire.scoring.time.Period}. Admissions, attempts, boards and grades all get it from there,
 * so more time or a pause holds everywhere at once.
 */
package dev.umpire.scoring.time;
