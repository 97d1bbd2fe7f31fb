package dev.umpire.scoring;

import java.math.BigDecimal;
import java.util.Map;

/**
 * A problem as one round scores it.
 *
 * @param parts those that solving it takes, with their points
 * @param shown false when it counts in the totals, but has no cell
 */
public record Task(Slot slot, String slug, Map<String, BigDecimal> parts, boolean shown) {
    public BigDecimal points() {
        return parts.values().stream().reduce(BigDecimal.ZERO, BigDecimal::add);
    }
}
