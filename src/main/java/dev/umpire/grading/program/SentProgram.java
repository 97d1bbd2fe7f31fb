package dev.umpire.grading.program;

import dev.umpire.judge.Bytes;
import dev.umpire.run.language.Language;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A program as its student sent it.
 *
 * @param retryKey with which the same text is not stored twice; null when there is none
 * @param at when the request had arrived whole
 */
public record SentProgram(
        Language language, Bytes text, @Nullable String retryKey, Instant at) {}
