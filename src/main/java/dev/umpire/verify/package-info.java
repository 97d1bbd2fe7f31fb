/**
 * Checks a package, in plain Java. The same code is behind {@code umpire check} and an upload.
 *
 * <p>{@link dev.umpire.verify.Verifier} copies and reads the package, and then takes these steps. Each step continues
 * with whatever the earlier ones left usable, so that one {@link dev.umpire.verify.Report} holds every finding.
 *
 * <ol>
 *   <li>{@code StatementCheck} parses the statement's formulas.
 *   <li>{@code Builds} compiles every program.
 *   <li>{@code TestDataCheck} runs the validators on the files under {@code data/}.
 *   <li>{@code SeededCases} generates cases as the server would, and tests the generators.
 *   <li>{@code TimeLimitCheck} runs the solutions that must be fast enough, and derives the limit if none is given.
 *   <li>{@code FairnessCheck}, {@code GuessingCheck} and {@code GameCheck} try the generated cases as students would.
 *   <li>{@code VerdictCheck} compares each solution's verdicts with those that its folder expects.
 *   <li>{@code ScoreCheck} and {@code FullScoreCheck} grade the solutions with {@code Grader}.
 *   <li>{@code GrowthCheck} times the reference on rising sizes.
 * </ol>
 *
 * <p>{@code SolutionRuns} caches a solution's result on each case, so steps can ask for a result without repeating a run.
 */
package dev.umpire.verify;
