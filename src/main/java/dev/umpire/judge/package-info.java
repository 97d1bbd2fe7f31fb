/**
 * Makes cases, and judges outputs and programs, in plain Java, so that the server and a check of a package share one
 * code path.
 *
 * <p>Everything works on a {@link dev.umpire.judge.PackageCopy}, through its {@link dev.umpire.judge.PackagePrograms}.
 * {@link dev.umpire.judge.CaseMaker} runs the generator, the input validators and the reference. {@link
 * dev.umpire.judge.OutputJudge} decodes an output and hands it to the default validator, which needs no program, or to
 * the package's own. {@link dev.umpire.judge.ProgramJudge} runs a solution on one case, and {@link
 * dev.umpire.judge.GroupJudge} adds the cases up, asking for no more of them than the scoring needs. A {@link
 * dev.umpire.judge.Game} puts single moves to an interactive validator.
 *
 * <p>Whose fault it is stays in the type. The student's is an {@link dev.umpire.judge.Outcome}, the package's a {@link
 * dev.umpire.judge.ProblemFault}, and ours any other exception. Only the first may cost a student anything.
 */
package dev.umpire.judge;
