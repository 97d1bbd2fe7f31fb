package dev.umpire.grading.program;

import dev.umpire.judge.Bytes;
import dev.umpire.run.language.Language;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A program as the student sent it.
 *
 * @param retryKey an idempotency key, with which the same text is stored only once; null if none was given
 * @param at when the last byte of the request arrived
 */
public record SentProgram(
        Language language, Bytes text, @Nullable String retryKey, Instant at) {}
