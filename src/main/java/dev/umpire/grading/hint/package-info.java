/**
 * Names the mistake in a wrong answer, after its verdict has been told.
 *
 * <p>A wrong judgement is stored with its hint pending, which is all that a verdict pays. {@code HintJob} takes those
 * judgements, the newest first, since their students are still looking. An {@code Examination} tries the explanations in
 * turn, and keeps what each wrong solution printed for the case as a {@code Printout}. Hints are found whatever a
 * contest's feedback is, as staff see them too; it is when a submission is read that they are withheld.
 */
package dev.umpire.grading.hint;
