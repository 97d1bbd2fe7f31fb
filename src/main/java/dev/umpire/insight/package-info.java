/**
 * Shows staff how a class is doing on a problem. Nothing is stored: each view is computed from the attempts and current
 * judgements of one {@code Cohort}.
 *
 * <p>{@code PartTally} counts the students by progress, and the mistakes by hint. {@code CopyDetector} looks for wrong
 * outputs that answer a classmate's input. It runs only when staff ask, so nothing that a student sees depends on it.
 */
package dev.umpire.insight;
