package dev.umpire.scoring;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * How results that one revision judged count under the parts of another.
 *
 * <p>A part counts as the one with its name, or as the one that it was renamed to. The rest stand together for those
 * that have no counterpart either, as after a split or a merger.
 *
 * @param judging the revision that judged
 * @param later whether it is the later of the two
 * @param renamed from its names to those under which they count
 * @param added the parts that count, and have no single counterpart in it
 * @param standIns its parts that together stand for {@code added}, by the names under which they count
 * @param scales by its names
 * @param extras by its names, the share of {@code added} that a part earns besides its own points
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

    /** For a revision with the same parts. */
    public static final PartMapping SAME =
            new PartMapping(new PartList(0, List.of()), false, Map.of(), List.of(), Set.of(), Map.of(), Map.of());

    /** By the id of each of the revisions, oldest first, that has other parts or points than {@code counting}. */
    public static Map<Long, PartMapping> all(List<PartList> revisions, PartList counting) {
        Map<Long, PartMapping> mappings = new HashMap<>();
        GoneParts gone = new GoneParts();
        for (PartList judging : revisions) {
            if (!judging.scoresAs(counting)) {
                mappings.put(judging.revision(), between(judging, counting, gone));
            }
        }
        return Map.copyOf(mappings);
    }

    private static PartMapping between(PartList judging, PartList counting, GoneParts gone) {
        PartPairs pairs = PartPairs.of(judging, counting);
        Map<String, BigDecimal> counted = counting.pointsByName();
        Map<String, Scale> scales = shares(pairs.went(), PartList.sum(pairs.came()));
        for (PartList.Part part : judging.parts()) {
            BigDecimal counterpart = counted.get(pairs.renamed().getOrDefault(part.name(), part.name()));
            if (counterpart != null) {
                scales.put(part.name(), new Scale(part.points(), counterpart));
            }
        }
        Map<String, String> renamed = new HashMap<>(pairs.renamed());
        renamed.putAll(gone.firstNames(judging, pairs.went()));
        return new PartMapping(
                judging,
                judging.revision() > counting.revision(),
                Map.copyOf(renamed),
                List.copyOf(pairs.came()),
                pairs.came().isEmpty() ? Set.of() : names(pairs.went(), renamed),
                Map.copyOf(scales),
                Map.of());
    }

    /** Divides the total among the parts by their points. The rounded shares add up to it. */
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

    /** For a time when {@code added} cannot be sent. If nothing stands for them, all the judging revision's parts do. */
    PartMapping whileAddedAreGone() {
        if (added.isEmpty() || !standIns.isEmpty()) {
            return this;
        }
        List<PartList.Part> all = judging.parts();
        return new PartMapping(
                judging, later, renamed, added, names(all, renamed), scales, shares(all, PartList.sum(added)));
    }

    /** All that the judging revision gives. */
    BigDecimal points() {
        return PartList.sum(judging.parts());
    }

    Set<String> addedNames() {
        return names(added, Map.of());
    }

    String nameOf(String part) {
        return renamed.getOrDefault(part, part);
    }

    /** Adds a part of the judging revision to those that are accepted, with all that it completes. */
    public void accept(String part, Set<String> accepted) {
        String name = nameOf(part);
        accepted.add(name);
        if (standIns.contains(name) && accepted.containsAll(standIns)) {
            accepted.addAll(addedNames());
        }
    }

    /** Its share of the points that count. What an earlier revision gave is not scaled down. */
    BigDecimal scaled(String part, BigDecimal score) {
        Scale scale = scales.get(part);
        if (scale == null) {
            return score;
        }
        return later ? scale.of(score) : scale.of(score).max(score);
    }
}
