package dev.umpire.problemformat;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** A way to solve a problem. */
public enum Mode {
    OUTPUT,
    PLAY,
    SOURCE;

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
