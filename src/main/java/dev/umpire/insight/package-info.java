/**
 * What a class has done with a problem, for its staff. Nothing is stored: each view is made from the attempts and the
 * current judgements of one {@code Cohort}.
 *
 * <p>{@code PartTally} counts who stands where, and the mistakes by their hints. {@code Copies} looks for wrong outputs
 * that answer a classmate's input. Since that happens only when staff ask, nothing that a student sees can depend on it.
 */
package dev.umpire.insight;
