package dev.umpire.contest;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.umpire.course.Seat;
import java.util.Locale;

/** Who may see a leaderboard. */
public enum Audience {
    PUBLIC,
    PARTICIPANTS,
    STAFF;

    public boolean includes(Seat seat) {
        return this == PUBLIC || (this == PARTICIPANTS ? seat != Seat.OUTSIDER : seat.isStaff());
    }

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
