package dev.umpire.account;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.umpire.platform.Fields;
import java.util.List;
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
        return Fields.choice("role", label, List.of(values()));
    }
}
