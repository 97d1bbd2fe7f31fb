package dev.umpire.course;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.umpire.account.Role;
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

    /**
     * The seat in effect for a role. Admins run every course. An instructor's seat gives no rights once the role is
     * lost.
     */
    public Seat heldBy(Role role) {
        if (role == Role.ADMIN) {
            return INSTRUCTOR;
        }
        return this == INSTRUCTOR && role == Role.STUDENT ? OUTSIDER : this;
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
