/**
 * Finds the mistake in a wrong answer, after the student has received the verdict.
 *
 * <p>A wrong judgement is stored with a flag that its hint is pending, so hints add no other work to judging.
 * {@code HintJob} takes the newest of those judgements first, because their students are still looking.
 * {@code HintFinder} tries each explanation in turn, and {@code SolutionOutputs} caches what the wrong solutions print.
 *
 * <p>Hints are found whatever a contest's feedback setting is, since staff see them too. They are withheld from the
 * student when the submission is read.
 *
 * <p>A program gets its hint from the search for its counterexample. {@code HintJob} queues that search for an output
 * that came with a source.
 */
package dev.umpire.grading.hint;
