package dev.umpire.scoring;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;

/**
 * Matches the parts that were renamed between two revisions.
 *
 * @param renamed the names in the second revision, by the names in the first
 * @param removed the unmatched parts of the first revision
 * @param added the unmatched parts of the second revision
 */
record PartPairs(Map<String, String> renamed, List<PartList.Part> removed, List<PartList.Part> added) {
    /**
     * Matches by the source of the inputs, then by equal points. If equally many remain, it matches in order of points.
     */
    static PartPairs of(PartList first, PartList second) {
        PartPairs pairs = new PartPairs(
                new LinkedHashMap<>(), byPoints(first.missingFrom(second)), byPoints(second.missingFrom(first)));
        pairs.pair((old, next) ->
                hasOwnSource(old, first) && hasOwnSource(next, second) && Objects.equals(old.source(), next.source()));
        pairs.pair((old, next) -> old.points().compareTo(next.points()) == 0);
        if (pairs.removed.size() == pairs.added.size()) {
            pairs.pair((old, next) -> true);
        }
        return pairs;
    }

    private static List<PartList.Part> byPoints(List<PartList.Part> parts) {
        List<PartList.Part> sorted = new ArrayList<>(parts);
        sorted.sort(Comparator.comparing(PartList.Part::points));
        return sorted;
    }

    private static boolean hasOwnSource(PartList.Part part, PartList list) {
        String source = part.source();
        return source != null
                && list.parts().stream()
                                .filter(other -> source.equals(other.source()))
                                .count()
                        == 1;
    }

    private void pair(BiPredicate<PartList.Part, PartList.Part> same) {
        for (PartList.Part old : List.copyOf(removed)) {
            added.stream().filter(next -> same.test(old, next)).findFirst().ifPresent(next -> {
                renamed.put(old.name(), next.name());
                removed.remove(old);
                added.remove(next);
            });
        }
    }
}
