package dev.umpire.scoring;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A problem as one round scores it.
 *
 * @param parts the parts that must be accepted to solve it, with their points
 * @param shown false when the problem counts in the totals but has no cell
 * @param mappings a mapping for each revision with other parts or points, by revision id
 * @param keptSince since when the round has kept these parts although others may be published; null while it follows
 *     the published revision
 * @param worth what the whole problem is worth in the round; null where its parts' points say
 */
public record Task(
        Slot slot,
        String slug,
        Map<String, BigDecimal> parts,
        boolean shown,
        Map<Long, PartMapping> mappings,
        @Nullable Instant keptSince,
        @Nullable BigDecimal worth) {

    /** Creates a task that is worth its parts' points, in a round that follows the published revision. */
    public Task(Slot slot, String slug, Map<String, BigDecimal> parts, boolean shown, Map<Long, PartMapping> mappings) {
        this(slot, slug, parts, shown, mappings, null, null);
    }
    /** Creates the task of a problem whose parts have never changed. */
    public Task(Slot slot, String slug, Map<String, BigDecimal> parts, boolean shown) {
        this(slot, slug, parts, shown, Map.of());
    }

    public PartMapping mappingFrom(long revision) {
        return mappings.getOrDefault(revision, PartMapping.SAME);
    }

    /** Returns the mapping for a submission that was received at the given time. */
    PartMapping mappingFrom(long revision, Instant at) {
        PartMapping mapping = mappingFrom(revision);
        return keptSince == null || at.isBefore(keptSince) ? mapping : mapping.whileAddedAreUnavailable();
    }

    public Task kept(@Nullable Instant since) {
        return new Task(slot, slug, parts, shown, mappings, since, worth);
    }

    public Task worth(@Nullable BigDecimal inRound) {
        return new Task(slot, slug, parts, shown, mappings, keptSince, inRound);
    }

    /** The most that the problem gives in its round. */
    public BigDecimal fullScore() {
        return worth == null ? points() : worth;
    }

    /** Converts a score in the parts' points to the same share of what the problem is worth in its round. */
    BigDecimal inRound(BigDecimal score) {
        return worth == null || score.signum() == 0
                ? score
                : score.multiply(worth).divide(points(), 2, RoundingMode.HALF_UP);
    }

    public BigDecimal points() {
        // A loop is faster than a stream, and a gradebook calls this for each student and problem.
        BigDecimal sum = BigDecimal.ZERO;
        for (BigDecimal part : parts.values()) {
            sum = sum.add(part);
        }
        return sum;
    }
}
