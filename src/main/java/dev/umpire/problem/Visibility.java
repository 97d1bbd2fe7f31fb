package dev.umpire.problem;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.umpire.platform.Fields;
import java.util.List;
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

    public static Visibility parse(String label) {
        return Fields.choice("visibility", label, List.of(values()));
    }
}
