/**
 * Makes cases and judges outputs, in plain Java, so that the server and a check of a package share one code path.
 *
 * <p>{@link dev.umpire.judge.CaseMaker} runs a package's generator, input validators and reference. {@link
 * dev.umpire.judge.OutputJudge} decodes an output and hands it to the default validator, which needs no program, or to
 * the package's own.
 *
 * <p>Whose fault it is stays in the type. The student's is an {@link dev.umpire.judge.Outcome}, the package's a {@link
 * dev.umpire.judge.ProblemFault}, and ours any other exception. Only the first may cost a student anything.
 */
package dev.umpire.judge;
