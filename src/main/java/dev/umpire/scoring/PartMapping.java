package dev.umpire.scoring;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * How results that one revision judged count under the parts of another.
 *
 * <p>A part counts as the one with its name, or as the one that it was renamed to. The rest stand together for those
 * that have no counterpart either, as after a split or a merger.
 *
 * @param points all that the judging revision gives
 * @param later whether it is the later of the two
 * @param renamed from its names to those that count
 * @param added the parts that count, and have no single counterpart in it
 * @param standIns its parts that together stand for {@code added}, by the names under which they count
 * @param scales by its names
 * @param dropped the share of {@code added} that each of its parts earns besides. Only a later revision has one, if it
 *     put nothing in their place: a contest that keeps its points must give them all to whoever solves what is left.
 */
public record PartMapping(
        BigDecimal points,
        boolean later,
        Map<String, String> renamed,
        Set<String> added,
        Set<String> standIns,
        Map<String, Scale> scales,
        @Nullable Scale dropped) {

    /** A score out of {@code from} counts as the same share of {@code to}. */
    public record Scale(BigDecimal from, BigDecimal to) {
        BigDecimal of(BigDecimal score) {
            return from.signum() == 0 ? score : score.multiply(to).divide(from, 2, RoundingMode.HALF_UP);
        }
    }

    /** For a revision with the same parts. */
    public static final PartMapping SAME =
            new PartMapping(BigDecimal.ZERO, false, Map.of(), Set.of(), Set.of(), Map.of(), null);

    public static PartMapping between(PartList judging, PartList counting) {
        PartPairs pairs = PartPairs.of(judging, counting);
        Map<String, BigDecimal> counted = counting.pointsByName();
        BigDecimal points = PartList.sum(judging.parts());
        BigDecimal came = PartList.sum(pairs.came());
        Scale together = new Scale(PartList.sum(pairs.went()), came);
        Map<String, Scale> scales = new HashMap<>();
        for (PartList.Part part : judging.parts()) {
            BigDecimal counterpart = counted.get(pairs.renamed().getOrDefault(part.name(), part.name()));
            scales.put(part.name(), counterpart == null ? together : new Scale(part.points(), counterpart));
        }
        boolean later = judging.revision() > counting.revision();
        boolean drops = later && pairs.went().isEmpty() && !pairs.came().isEmpty();
        List<PartList.Part> standIns = drops ? judging.parts() : pairs.went();
        return new PartMapping(
                points,
                later,
                Map.copyOf(pairs.renamed()),
                names(pairs.came(), Map.of()),
                pairs.came().isEmpty() ? Set.of() : names(standIns, pairs.renamed()),
                Map.copyOf(scales),
                drops ? new Scale(points, came) : null);
    }

    private static Set<String> names(List<PartList.Part> parts, Map<String, String> renamed) {
        return parts.stream()
                .map(part -> renamed.getOrDefault(part.name(), part.name()))
                .collect(Collectors.toUnmodifiableSet());
    }

    String nameOf(String part) {
        return renamed.getOrDefault(part, part);
    }

    /** Adds a part of the judging revision to those that are accepted, with all that it completes. */
    public void accept(String part, Set<String> accepted) {
        String name = nameOf(part);
        accepted.add(name);
        if (standIns.contains(name) && accepted.containsAll(standIns)) {
            accepted.addAll(added);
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
