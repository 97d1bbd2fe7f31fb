package dev.umpire.grading.submission;

import java.math.BigDecimal;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How late a submission is, by its student's current deadline.
 *
 * @param deadline null outside contests, and for a contest's staff
 * @param daysLate the number of days begun since the deadline
 * @param worth the score, scaled to the contest's points and less the late penalty; null while it is pending
 */
public record Lateness(
        @Nullable Instant deadline, long daysLate, @Nullable BigDecimal worth) {
    public boolean differsFrom(@Nullable BigDecimal score) {
        return worth != null && score != null && worth.compareTo(score) != 0;
    }
}
