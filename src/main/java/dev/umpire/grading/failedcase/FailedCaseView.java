package dev.umpire.grading.failedcase;

import dev.umpire.judge.Excerpt;
import dev.umpire.judge.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * The case that gave a program its verdict.
 *
 * @param number its place in the order of running, from 1
 * @param computing whether it is still being fetched, so that the client should ask again
 * @param reason why it is not shown, or null
 * @param input null while it is being fetched, and when there is a reason; so are the other excerpt and both sizes
 */
public record FailedCaseView(
        int number,
        String name,
        Verdict verdict,
        boolean computing,
        @Nullable String reason,
        @Nullable Excerpt input,
        @Nullable Long inputBytes,
        @Nullable Excerpt expected,
        @Nullable Long expectedBytes) {}
