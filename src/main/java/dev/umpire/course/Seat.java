package dev.umpire.course;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.umpire.platform.Refusal;
import java.util.Locale;

/**
 * A person's standing in a course or contest. Each seat has the rights of those before it, but only students are
 * graded.
 */
public enum Seat {
    /** Somebody who was never a member, or was dropped. */
    OUTSIDER,
    STUDENT,
    /** An assistant sees work, and grants extensions and adjustments. */
    ASSISTANT,
    INSTRUCTOR;

    public boolean isStaff() {
        return compareTo(ASSISTANT) >= 0;
    }

    public boolean isInstructor() {
        return this == INSTRUCTOR;
    }

    /** Refuses with 403 unless this is {@code needed} or higher. */
    public void require(Seat needed, String action) {
        if (compareTo(needed) < 0) {
            throw Refusal.forbidden(
                    "Only its " + (needed == INSTRUCTOR ? "instructors" : "staff") + " may " + action + ".");
        }
    }

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
