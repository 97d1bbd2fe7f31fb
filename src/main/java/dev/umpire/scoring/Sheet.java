package dev.umpire.scoring;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * All that one student's standing follows from.
 *
 * @param results in the order of receipt
 * @param deadlines by contest
 * @param adjustments oldest first
 */
public record Sheet(List<Result> results, Map<Long, Period.OwnDeadline> deadlines, List<Adjustment> adjustments) {
    /** Points given by hand. It replaces the earlier ones in its contest. */
    public record Adjustment(long contest, Instant at, BigDecimal points) {}

    /** Whether there is nothing to list the student for. */
    public boolean isBlank() {
        return results.isEmpty() && adjustments.isEmpty();
    }

    Period periodIn(Round round) {
        return round.period().with(deadlines.get(round.contest()));
    }
}
