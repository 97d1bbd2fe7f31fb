/**
 * Checks a package, in plain Java: the same code is behind {@code umpire check} and an upload.
 *
 * <p>{@link dev.umpire.verify.Verifier} copies and reads the package, and then takes these steps. Each goes on with
 * whatever the earlier ones left usable, so that one {@link dev.umpire.verify.Report} holds every finding.
 *
 * <ol>
 *   <li>{@code Builds} compiles every program.
 *   <li>{@code StoredData} holds the files under {@code data/} against the validators.
 *   <li>{@code Seeds} makes cases as the server would, and tests the generators.
 *   <li>{@code TimeLimit} runs the solutions that must be fast enough, and derives the limit if none is given.
 *   <li>{@code Fairness}, {@code Guessing} and {@code Playing} look at the generated cases as a class would meet them.
 *   <li>{@code Claims} holds each solution to its folder.
 *   <li>{@code ScoreClaims} and {@code FullScore} grade the solutions as a student's program is graded, by {@code Points}.
 *   <li>{@code GrowthCheck} times the reference on rising sizes.
 * </ol>
 *
 * <p>A {@code Trial} remembers how one solution did on each case, so the steps ask freely and nothing runs twice.
 */
package dev.umpire.verify;
