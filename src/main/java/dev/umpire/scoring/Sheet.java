package dev.umpire.scoring;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * All the data from which one participant's standing is computed.
 *
 * @param results in the order of receipt
 * @param deadlines the participant's own deadlines, by contest id
 * @param adjustments oldest first
 */
public record Sheet(List<Result> results, Map<Long, Period.OwnDeadline> deadlines, List<Adjustment> adjustments) {
    /** Points that staff gave by hand. An adjustment replaces the earlier ones in its contest. */
    public record Adjustment(long contest, Instant at, BigDecimal points) {}

    /** Tells whether the sheet has no results and no adjustments, so that no board lists it. */
    public boolean isBlank() {
        return results.isEmpty() && adjustments.isEmpty();
    }

    /** The participant's own period in a contest. */
    public Period periodIn(Round round) {
        return round.period().with(deadlines.get(round.contest()));
    }
}
