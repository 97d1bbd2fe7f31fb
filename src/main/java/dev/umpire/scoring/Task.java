package dev.umpire.scoring;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A problem as one round scores it.
 *
 * @param parts those that solving it takes, with their points
 * @param shown false when it counts in the totals, but has no cell
 * @param mappings by the id of each revision that has other parts or points
 * @param keptSince from when other parts may be the published ones; null while these are
 */
public record Task(
        Slot slot,
        String slug,
        Map<String, BigDecimal> parts,
        boolean shown,
        Map<Long, PartMapping> mappings,
        @Nullable Instant keptSince) {
    /** Of a problem whose parts have never changed. */
    public Task(Slot slot, String slug, Map<String, BigDecimal> parts, boolean shown) {
        this(slot, slug, parts, shown, Map.of(), null);
    }

    public PartMapping mappingFrom(long revision) {
        return mappings.getOrDefault(revision, PartMapping.SAME);
    }

    /** For what was received at that time. */
    PartMapping mappingFrom(long revision, Instant at) {
        PartMapping mapping = mappingFrom(revision);
        return keptSince == null || at.isBefore(keptSince) ? mapping : mapping.whileAddedAreGone();
    }

    public Task kept(@Nullable Instant since) {
        return new Task(slot, slug, parts, shown, mappings, since);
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
