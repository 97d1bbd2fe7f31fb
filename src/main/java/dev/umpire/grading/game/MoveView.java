package dev.umpire.grading.game;

import dev.umpire.judge.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * A move with the judge's reply. The verdict, message and submission are null until the game is finished.
 *
 * @param n the move's number, counted from 1
 * @param message why the game ended, as far as the contest's feedback setting allows
 * @param submission the id of the submission that holds the finished game
 */
public record MoveView(
        int n,
        String move,
        String reply,
        boolean finished,
        @Nullable Verdict verdict,
        @Nullable String message,
        @Nullable Long submission) {}
