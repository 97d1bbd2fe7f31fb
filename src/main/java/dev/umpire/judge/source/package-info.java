/**
 * Judging a student's program, in plain Java.
 *
 * <p>{@link dev.umpire.judge.source.SourceJudge} builds it once, and has the same {@link dev.umpire.judge.ProgramJudge}
 * and {@link dev.umpire.judge.source.PartScores} run and grade it that check a package's own solutions. It always runs in the
 * sandbox, even where the package's validator needs none. What is left to do here is to
 * write a {@link dev.umpire.judge.source.ProgramReport} that keeps apart what only staff may see.
 */
package dev.umpire.judge.source;
