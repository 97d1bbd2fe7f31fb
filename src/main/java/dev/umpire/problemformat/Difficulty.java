package dev.umpire.problemformat;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** How hard its author thinks a problem is. */
public enum Difficulty {
    EASY,
    MEDIUM,
    HARD;

    public static final List<String> LABELS =
            Stream.of(values()).map(Difficulty::label).toList();

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
