package dev.umpire.grading.replay;

import org.jspecify.annotations.Nullable;

/**
 * An output that came with a program, and the result of replaying that program.
 *
 * @param verdict the output's verdict; null while that is pending
 * @param replay {@code none}, {@code pending}, {@code same}, {@code different} or {@code failed}
 */
public record ReplayView(
        long submission,
        String username,
        String problem,
        String part,
        @Nullable String verdict,
        String source,
        String replay,
        @Nullable String detail) {}
