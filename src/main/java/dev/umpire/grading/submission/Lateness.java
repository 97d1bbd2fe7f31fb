package dev.umpire.grading.submission;

import java.math.BigDecimal;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A submission against its student's deadline as that stands now.
 *
 * @param deadline null outside contests, and for their staff
 * @param daysLate the days begun since then
 * @param worth what it counts for: its score, as a share of the points that the contest has, less lateness; null while it is pending
 */
public record Lateness(
        @Nullable Instant deadline, long daysLate, @Nullable BigDecimal worth) {
    public boolean differsFrom(@Nullable BigDecimal score) {
        return worth != null && score != null && worth.compareTo(score) != 0;
    }
}
