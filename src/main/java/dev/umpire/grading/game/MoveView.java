package dev.umpire.grading.game;

import dev.umpire.judge.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * A move with the judge's reply. The last three are null until the game is finished.
 *
 * @param n counts from 1
 * @param message why the game ended as it did, as far as the contest tells
 * @param submission the id of the one that the moves have become
 */
public record MoveView(
        int n,
        String move,
        String reply,
        boolean finished,
        @Nullable Verdict verdict,
        @Nullable String message,
        @Nullable Long submission) {}
