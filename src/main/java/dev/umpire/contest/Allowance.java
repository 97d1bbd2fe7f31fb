package dev.umpire.contest;

import dev.umpire.scoring.Period;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;

/**
 * What one student has in one contest.
 *
 * @param endsAt their deadline, as staff entered it
 * @param closesAt the end of their late days as staff entered it, or their deadline if there are none
 * @param onTimeUntil the last instant at which their work is not late
 * @param openUntil the last instant at which their work is taken
 * @param timeFactor by which the windows of their attempts are multiplied
 * @param attempts how many they may open for each part
 */
public record Allowance(
        Instant endsAt, Instant closesAt, Instant onTimeUntil, Instant openUntil, BigDecimal timeFactor, int attempts) {
    static Allowance of(Period own, BigDecimal timeFactor, int attempts) {
        return new Allowance(
                own.deadline(), own.finalDeadline(), own.onTimeUntil(), own.closesAt(), timeFactor, attempts);
    }

    public Duration stretch(Duration window) {
        return Duration.ofMillis(
                timeFactor.multiply(BigDecimal.valueOf(window.toMillis())).longValue());
    }
}
