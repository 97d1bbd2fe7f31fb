package dev.umpire.scoring.time;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * A time in which the clocks of a contest's sittings stand still.
 *
 * @param until while staff have not ended it, the time at which it ends by itself
 * @param byStaff false for an outage of the server
 */
public record Pause(Instant from, Instant until, boolean byStaff) {

    /**
     * Returns when a clock that runs from {@code start} to {@code end} really ends. The pauses must be in the order of
     * their beginnings, and may overlap.
     */
    public static Instant delay(List<Pause> pauses, Instant start, Instant end) {
        Instant counted = start;
        Instant delayed = end;
        for (Pause pause : pauses) {
            Instant from = pause.from.isAfter(counted) ? pause.from : counted;
            if (pause.until.isAfter(from) && !from.isAfter(delayed)) {
                delayed = delayed.plus(Duration.between(from, pause.until));
                counted = pause.until;
            }
        }
        return delayed;
    }

    /** Finds the pause by staff that holds at this time. Work that arrives during an outage is taken. */
    public static Optional<Pause> at(List<Pause> pauses, Instant now) {
        return pauses.stream()
                .filter(pause -> pause.byStaff && !now.isBefore(pause.from) && now.isBefore(pause.until))
                .findFirst();
    }
}
