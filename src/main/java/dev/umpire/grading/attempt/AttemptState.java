package dev.umpire.grading.attempt;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** Where an attempt stands at some instant. Only an open one takes outputs. */
public enum AttemptState {
    OPEN,
    SOLVED,
    SPENT,
    EXPIRED,
    ABANDONED;

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
