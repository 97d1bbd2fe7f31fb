package dev.umpire.scoring;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;

/**
 * Tells which parts of one revision have another name in a second.
 *
 * @param renamed from the names in the first to those in the second
 * @param went the parts of the first that have no counterpart
 * @param came the parts of the second that have none
 */
record PartPairs(Map<String, String> renamed, List<PartList.Part> went, List<PartList.Part> came) {

    /** By the source of their inputs, then by their points, and last by rank where as many went as came. */
    static PartPairs of(PartList first, PartList second) {
        PartPairs pairs = new PartPairs(
                new LinkedHashMap<>(), byPoints(first.missingFrom(second)), byPoints(second.missingFrom(first)));
        pairs.pair((old, next) ->
                hasOwnSource(old, first) && hasOwnSource(next, second) && Objects.equals(old.source(), next.source()));
        pairs.pair((old, next) -> old.points().compareTo(next.points()) == 0);
        if (pairs.went.size() == pairs.came.size()) {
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
        for (PartList.Part old : List.copyOf(went)) {
            came.stream().filter(next -> same.test(old, next)).findFirst().ifPresent(next -> {
                renamed.put(old.name(), next.name());
                went.remove(old);
                came.remove(next);
            });
        }
    }
}
