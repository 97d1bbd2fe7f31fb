package dev.umpire.grading.program;

import dev.umpire.judge.Bytes;
import dev.umpire.judge.source.StudentSource;
import dev.umpire.run.language.Language;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A program that was picked from a request.
 *
 * @param text its one source file, or a zip of its files
 * @param retryKey an idempotency key, with which the same text is stored only once; null if none was given
 * @param at when the last byte of the request arrived
 */
public record SentProgram(
        Language language, Bytes text, @Nullable String retryKey, Instant at) {
    public SentProgram(StudentSource source, @Nullable String retryKey, Instant at) {
        this(source.language(), source.text(), retryKey, at);
    }
}
