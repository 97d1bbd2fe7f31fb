package dev.umpire.scoring;

import dev.umpire.scoring.time.Period;
import dev.umpire.scoring.time.Terms;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * All the data from which one participant's standing is computed.
 *
 * @param results in the order of receipt
 * @param adjustments oldest first
 * @param slipDays the days spent in each contest; empty until {@link Rules#counted} has spent them
 */
public record Sheet(List<Result> results, Terms terms, List<Adjustment> adjustments, Map<Long, Integer> slipDays) {

    /** Points that staff gave by hand. An adjustment replaces the earlier ones in its contest. */
    public record Adjustment(long contest, Instant at, BigDecimal points) {}

    public Sheet(List<Result> results, Terms terms, List<Adjustment> adjustments) {
        this(results, terms, adjustments, Map.of());
    }

    /** Tells whether the sheet has no results and no adjustments, so that no board lists it. */
    public boolean isBlank() {
        return results.isEmpty() && adjustments.isEmpty();
    }

    /** The participant's own period in a contest. */
    public Period periodIn(Round round) {
        return round.schedule().periodOf(terms).withSlipDays(slipDays.getOrDefault(round.contest(), 0));
    }
}
