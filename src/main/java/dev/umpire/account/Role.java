package dev.umpire.account;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.umpire.platform.Refusal;
import java.util.Arrays;
import java.util.Locale;

/** What an account may do across the installation. */
public enum Role {
    STUDENT,
    INSTRUCTOR,
    ADMIN;

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    static Role parse(String label) {
        return Arrays.stream(values())
                .filter(role -> role.label().equals(label))
                .findFirst()
                .orElseThrow(() -> Refusal.invalid(
                        "role must be student, instructor or admin, not " + Refusal.quote(label) + "."));
    }
}
