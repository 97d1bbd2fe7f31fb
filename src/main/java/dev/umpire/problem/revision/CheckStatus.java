package dev.umpire.problem.revision;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** How a revision stands with its check. */
public enum CheckStatus {
    CHECKING,
    PASSED,
    FAILED;

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
