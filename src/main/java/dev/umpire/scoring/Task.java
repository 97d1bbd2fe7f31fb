package dev.umpire.scoring;

import java.math.BigDecimal;
import java.util.Map;

/**
 * A problem as one round scores it.
 *
 * @param parts those that solving it takes, with their points
 * @param shown false when it counts in the totals, but has no cell
 * @param mappings by the id of each revision that has other parts or points
 */
public record Task(
        Slot slot, String slug, Map<String, BigDecimal> parts, boolean shown, Map<Long, PartMapping> mappings) {
    /** Of a problem whose parts have never changed. */
    public Task(Slot slot, String slug, Map<String, BigDecimal> parts, boolean shown) {
        this(slot, slug, parts, shown, Map.of());
    }

    public PartMapping mappingFrom(long revision) {
        return mappings.getOrDefault(revision, PartMapping.SAME);
    }

    public BigDecimal points() {
        // No stream: a gradebook asks once for each student and problem.
        BigDecimal sum = BigDecimal.ZERO;
        for (BigDecimal part : parts.values()) {
            sum = sum.add(part);
        }
        return sum;
    }
}
