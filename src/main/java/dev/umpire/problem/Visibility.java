package dev.umpire.problem;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.umpire.platform.Refusal;
import java.util.Arrays;
import java.util.Locale;

/** Who sees a problem's published revision, besides its owners. */
public enum Visibility {
    PUBLIC,
    /** Only the participants of a started contest that lists it. */
    CONTEST;

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    static Visibility parse(String label) {
        return Arrays.stream(values())
                .filter(visibility -> visibility.label().equals(label))
                .findFirst()
                .orElseThrow(() ->
                        Refusal.invalid("visibility must be public or contest, not " + Refusal.quote(label) + "."));
    }
}
