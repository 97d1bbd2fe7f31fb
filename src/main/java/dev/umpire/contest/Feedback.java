package dev.umpire.contest;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.umpire.judge.Verdict;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How much a contest tells a student about a wrong output. Staff always see everything. */
public enum Feedback {
    /** No message and no hint. */
    VERDICT,
    /** The message, which says where the output goes wrong. */
    LINE,
    /** Also hints and counterexamples. */
    HINTS;

    /** Returns the message if the student may see it. A judge error's is always shown, since it reveals nothing. */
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
