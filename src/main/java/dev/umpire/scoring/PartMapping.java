package dev.umpire.scoring;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Converts the results that one revision judged to the parts and points of the revision that counts.
 *
 * <p>A judged part counts as the part with the same name, or as the part that it was renamed to. The unmatched judged
 * parts together stand in for the unmatched counting parts, as after a split or a merge.
 *
 * @param judging the parts of the revision that judged
 * @param later whether the judging revision is later than the counting one
 * @param renamed the name under which each renamed judged part counts
 * @param added the counting parts that match no judged part
 * @param standIns the judged parts that together stand in for {@code added}, by the names under which they count
 * @param scales how to scale each judged part's score, by its judged name
 * @param extras the share of {@code added} that a judged part earns besides its own points, by its judged name
 */
public record PartMapping(
        PartList judging,
        boolean later,
        Map<String, String> renamed,
        List<PartList.Part> added,
        Set<String> standIns,
        Map<String, Scale> scales,
        Map<String, Scale> extras) {
    /** A score out of {@code from} counts as the same share of {@code to}. */
    public record Scale(BigDecimal from, BigDecimal to) {
        BigDecimal of(BigDecimal score) {
            return from.signum() == 0 ? score : score.multiply(to).divide(from, 2, RoundingMode.HALF_UP);
        }
    }

    /** The mapping for a revision with the same parts and points. */
    public static final PartMapping SAME =
            new PartMapping(new PartList(0, List.of()), false, Map.of(), List.of(), Set.of(), Map.of(), Map.of());

    /**
     * Returns a mapping, by revision id, for each revision whose parts or points differ from {@code counting}. The
     * revisions must be oldest first.
     */
    public static Map<Long, PartMapping> all(List<PartList> revisions, PartList counting) {
        Map<Long, PartMapping> mappings = new HashMap<>();
        RemovedParts removed = new RemovedParts();
        for (PartList judging : revisions) {
            if (!judging.scoresAs(counting)) {
                mappings.put(judging.revision(), between(judging, counting, removed));
            }
        }
        return Map.copyOf(mappings);
    }

    private static PartMapping between(PartList judging, PartList counting, RemovedParts removed) {
        PartPairs pairs = PartPairs.of(judging, counting);
        Map<String, BigDecimal> counted = counting.pointsByName();
        Map<String, Scale> scales = shares(pairs.removed(), PartList.sum(pairs.added()));
        for (PartList.Part part : judging.parts()) {
            BigDecimal counterpart = counted.get(pairs.renamed().getOrDefault(part.name(), part.name()));
            if (counterpart != null) {
                scales.put(part.name(), new Scale(part.points(), counterpart));
            }
        }
        Map<String, String> renamed = new HashMap<>(pairs.renamed());
        renamed.putAll(removed.firstNames(judging, pairs.removed()));
        return new PartMapping(
                judging,
                judging.revision() > counting.revision(),
                Map.copyOf(renamed),
                List.copyOf(pairs.added()),
                pairs.added().isEmpty() ? Set.of() : names(pairs.removed(), renamed),
                Map.copyOf(scales),
                Map.of());
    }

    /** Divides the total among the parts in proportion to their points. The rounded shares add up to the total. */
    private static Map<String, Scale> shares(List<PartList.Part> parts, BigDecimal total) {
        Scale whole = new Scale(PartList.sum(parts), total);
        Map<String, Scale> shares = new HashMap<>();
        BigDecimal before = BigDecimal.ZERO;
        for (PartList.Part part : parts) {
            BigDecimal through = before.add(part.points());
            shares.put(part.name(), new Scale(part.points(), whole.of(through).subtract(whole.of(before))));
            before = through;
        }
        return shares;
    }

    private static Set<String> names(List<PartList.Part> parts, Map<String, String> renamed) {
        return parts.stream()
                .map(part -> renamed.getOrDefault(part.name(), part.name()))
                .collect(Collectors.toUnmodifiableSet());
    }

    /**
     * Returns the mapping for work that was sent when the added parts were no longer offered. If no judged part stands
     * in for them yet, then all judged parts do.
     */
    PartMapping whileAddedAreUnavailable() {
        if (added.isEmpty() || !standIns.isEmpty()) {
            return this;
        }
        List<PartList.Part> all = judging.parts();
        return new PartMapping(
                judging, later, renamed, added, names(all, renamed), scales, shares(all, PartList.sum(added)));
    }

    /** Returns the judging revision's total points. */
    BigDecimal points() {
        return PartList.sum(judging.parts());
    }

    Set<String> addedNames() {
        return names(added, Map.of());
    }

    String nameOf(String part) {
        return renamed.getOrDefault(part, part);
    }

    /** Adds a judged part to the accepted ones. Accepting the last stand-in also accepts the added parts. */
    public void accept(String part, Set<String> accepted) {
        String name = nameOf(part);
        accepted.add(name);
        if (standIns.contains(name) && accepted.containsAll(standIns)) {
            accepted.addAll(addedNames());
        }
    }

    /** Scales a score to the points that count. A score from an earlier revision is never scaled down. */
    BigDecimal scaled(String part, BigDecimal score) {
        Scale scale = scales.get(part);
        if (scale == null) {
            return score;
        }
        return later ? scale.of(score) : scale.of(score).max(score);
    }
}
