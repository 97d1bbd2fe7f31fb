package dev.umpire.contest;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What one student has in one contest.
 *
 * @param timeFactor by which the windows of their attempts are multiplied
 * @param attempts for each part
 */
public record Allowance(Instant endsAt, Instant closesAt, BigDecimal timeFactor, int attempts) {
    /** When an attempt ends: with its window, if it has one, or else with the contest. */
    public Instant expiry(Instant openedAt, @Nullable Duration window) {
        if (window == null) {
            return closesAt;
        }
        Instant byWindow = openedAt.plus(stretch(window));
        return byWindow.isBefore(closesAt) ? byWindow : closesAt;
    }

    public Duration stretch(Duration window) {
        return Duration.ofMillis(
                timeFactor.multiply(BigDecimal.valueOf(window.toMillis())).longValue());
    }
}
