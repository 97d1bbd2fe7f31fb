/**
 * Receives outputs and judges them.
 *
 * <p>{@code OutputRequest} takes the output out of its gzip or form, and {@link dev.umpire.grading.output.Outputs}
 * compares it with the stored answer. The verdict is known before the attempt's rules are applied, and is told only if
 * the output was stored. When judging needs the package's own validator, or the reference of a revision that was published
 * after the case was made, the output holds a try until a {@link dev.umpire.grading.output.JudgeOutputJob} has judged it.
 */
package dev.umpire.grading.output;
