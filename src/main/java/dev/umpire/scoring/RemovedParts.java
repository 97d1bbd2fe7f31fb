package dev.umpire.scoring;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Gives each removed part one name across all its renames, so that its points are earned only once. */
final class RemovedParts {
    private record Seen(PartList revision, Map<String, String> firstNames) {}

    /** The revisions seen so far, newest first. */
    private final Deque<Seen> earlier = new ArrayDeque<>();

    /** Maps a revision's removed parts to their original names. Revisions must be passed oldest first. */
    Map<String, String> firstNames(PartList revision, List<PartList.Part> removed) {
        Map<String, String> names = new HashMap<>();
        Set<String> own = removed.stream().map(PartList.Part::name).collect(Collectors.toSet());
        for (Seen seen : earlier) {
            if (names.size() == own.size()) {
                break;
            }
            Map<String, String> before = PartPairs.of(revision, seen.revision()).renamed();
            for (PartList.Part part : removed) {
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
