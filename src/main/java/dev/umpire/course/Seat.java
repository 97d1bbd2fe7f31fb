package dev.umpire.course;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.umpire.account.Role;
import dev.umpire.platform.Refusal;
import java.util.Locale;

/** What somebody is in a course or contest. Each may do what those before it may, except be graded. */
public enum Seat {
    /** Never in it, or dropped. */
    OUTSIDER,
    STUDENT,
    /** Sees work, and grants extensions and adjustments. */
    ASSISTANT,
    INSTRUCTOR;

    public boolean isStaff() {
        return compareTo(ASSISTANT) >= 0;
    }

    public boolean isInstructor() {
        return this == INSTRUCTOR;
    }

    /** Admins run every course. An account that has lost its instructor's role keeps such a seat, but not its use. */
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
