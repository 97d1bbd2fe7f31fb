package dev.umpire.contest;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.umpire.judge.Verdict;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How much a contest tells a student about a wrong output. Staff are told all. */
public enum Feedback {
    /** No message and no hint. */
    VERDICT,
    /** The message, which says where the output goes wrong. */
    LINE,
    HINTS;

    /** A JE's message says nothing of the output, and the student needs it. */
    public @Nullable String message(@Nullable Verdict verdict, @Nullable String message) {
        return this == VERDICT && verdict != Verdict.JE ? null : message;
    }

    public boolean givesHints() {
        return this == HINTS;
    }

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
