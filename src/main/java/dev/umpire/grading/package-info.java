/**
 * Attempts, submissions, judgements and rejudges.
 *
 * <p>The way of an output: {@code OutputResource} receives the body, which stamps its time; {@code OutputRequest}
 * unwraps it; {@link dev.umpire.grading.output.Outputs} compares it with the stored answer while holding no connection; and
 * {@code Ledger} locks the attempt, checks it against the stamp, and stores submission and judgement in one
 * transaction, or for {@code UsualSubmissions} in one statement that many share. The verdict is known before the
 * attempt is checked, but told only if it was stored.
 *
 * <p>When judging needs a program (the package's own validator, or the reference of a revision published since the case
 * was made), that transaction stores the submission with a {@code JudgeOutputJob} instead, and holds a try until the
 * job's judgement replaces the hold. No judgement is stored if another revision has been published meanwhile: the
 * output goes to the job, or the job starts over.
 *
 * <p>A game, in {@link dev.umpire.grading.game}, ends in the same transaction, by way of the {@link
 * dev.umpire.grading.game.GameLedger}. Hints come after the verdict, in {@link dev.umpire.grading.hint}.
 *
 * <p>Changing judgements that were reported is the business of {@link dev.umpire.grading.rejudge}.
 */
package dev.umpire.grading;
