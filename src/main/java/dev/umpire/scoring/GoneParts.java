package dev.umpire.scoring;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Gives a part that no longer counts one name, however often it was renamed before, so that it is earned once. */
final class GoneParts {
    private record Seen(PartList revision, Map<String, String> firstNames) {}

    /** The newest first. */
    private final Deque<Seen> earlier = new ArrayDeque<>();

    /** The name that each of a revision's gone parts had first. Call it for the oldest revision first. */
    Map<String, String> firstNames(PartList revision, List<PartList.Part> gone) {
        Map<String, String> names = new HashMap<>();
        Set<String> own = gone.stream().map(PartList.Part::name).collect(Collectors.toSet());
        for (Seen seen : earlier) {
            if (names.size() == own.size()) {
                break;
            }
            Map<String, String> before = PartPairs.of(revision, seen.revision()).renamed();
            for (PartList.Part part : gone) {
                String first = seen.firstNames().get(before.getOrDefault(part.name(), part.name()));
                // Two parts of one revision never share a name.
                if (first != null
                        && !names.containsValue(first)
                        && (first.equals(part.name()) || !own.contains(first))) {
                    names.putIfAbsent(part.name(), first);
                }
            }
        }
        own.forEach(name -> names.putIfAbsent(name, name));
        if (!names.isEmpty()) {
            earlier.addFirst(new Seen(revision, names));
        }
        return names;
    }
}
