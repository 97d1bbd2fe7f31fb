/**
 * Scoring and ranking as plain functions. Nothing here knows of a database or a clock, so a board can always be rebuilt
 * from the judgements, and the rules are tested with {@code new}.
 *
 * <p>{@link dev.umpire.scoring.Rules} turn one student's {@link dev.umpire.scoring.Sheet} into a {@link
 * dev.umpire.scoring.Tally} in two steps. The first leaves only what counts, and makes every frozen result look pending.
 * The second adds up what is left, in the order of receipt. Since the second never sees a frozen verdict, nothing that
 * is derived from it can give one away.
 *
 * <p>A result may have been judged by a revision with other parts than those that count. A {@link
 * dev.umpire.scoring.PartMapping} says which stands for which.
 *
 * <p>No student's tally depends on another's, so a {@link dev.umpire.scoring.Ranking} follows a change by moving one
 * row.
 */
package dev.umpire.scoring;
