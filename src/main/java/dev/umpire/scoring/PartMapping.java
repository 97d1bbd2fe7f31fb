package dev.umpire.scoring;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * How results that one revision judged count under the parts of another.
 *
 * <p>Where as many parts went as came, they were renamed, and are paired by their points and then by their order.
 * Otherwise those that went stand together for those that came, as after a split or a merger.
 *
 * @param points all that the judging revision gives
 * @param renamed from its names to those that count
 * @param removed its parts that have no single counterpart
 * @param added the parts that count, and have no single counterpart in it
 * @param scales by its names. Only a later revision has any: a finished contest keeps its points, so a right answer
 *     must earn there what it earned before.
 */
public record PartMapping(
        BigDecimal points,
        Map<String, String> renamed,
        Set<String> removed,
        Set<String> added,
        Map<String, Scale> scales) {

    /** A score out of {@code from} counts as the same share of {@code to}. */
    public record Scale(BigDecimal from, BigDecimal to) {}

    /** For a revision with the same parts. */
    public static final PartMapping SAME = new PartMapping(BigDecimal.ZERO, Map.of(), Set.of(), Set.of(), Map.of());

    public static PartMapping between(PartList judging, PartList counting) {
        List<PartList.Part> went = byPoints(judging.missingFrom(counting));
        List<PartList.Part> came = byPoints(counting.missingFrom(judging));
        boolean paired = went.size() == came.size();
        Map<String, String> renamed = new HashMap<>();
        for (int i = 0; paired && i < went.size(); i++) {
            renamed.put(went.get(i).name(), came.get(i).name());
        }
        Map<String, Scale> scales = new HashMap<>();
        if (judging.revision() > counting.revision()) {
            for (PartList.Part part : judging.parts()) {
                String name = renamed.getOrDefault(part.name(), part.name());
                scales.put(
                        part.name(),
                        counting.parts().stream()
                                .filter(counterpart -> counterpart.name().equals(name))
                                .findFirst()
                                .map(counterpart -> new Scale(part.points(), counterpart.points()))
                                .orElseGet(() -> new Scale(PartList.sum(went), PartList.sum(came))));
            }
        }
        return new PartMapping(
                PartList.sum(judging.parts()),
                Map.copyOf(renamed),
                paired ? Set.of() : names(went),
                paired ? Set.of() : names(came),
                Map.copyOf(scales));
    }

    private static List<PartList.Part> byPoints(List<PartList.Part> parts) {
        return parts.stream()
                .sorted(Comparator.comparing(PartList.Part::points))
                .toList();
    }

    private static Set<String> names(List<PartList.Part> parts) {
        return parts.stream().map(PartList.Part::name).collect(Collectors.toUnmodifiableSet());
    }

    String nameOf(String part) {
        return renamed.getOrDefault(part, part);
    }

    /** Whether the part is one of several that were split or merged into others. */
    boolean isReplaced(String part) {
        return removed.contains(part) && !added.isEmpty();
    }

    /** Adds a part of the judging revision to those that are accepted, with all that it completes. */
    public void accept(String part, Set<String> accepted) {
        accepted.add(nameOf(part));
        if (isReplaced(part) && accepted.containsAll(removed)) {
            accepted.addAll(added);
        }
    }

    BigDecimal scaled(String part, BigDecimal score) {
        Scale scale = scales.get(part);
        return scale == null || scale.from().signum() == 0
                ? score
                : score.multiply(scale.to()).divide(scale.from(), 2, RoundingMode.HALF_UP);
    }
}
