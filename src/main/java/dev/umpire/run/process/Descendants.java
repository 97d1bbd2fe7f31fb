package dev.umpire.run.process;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/**
 * Lists a process and its descendants on Linux, cheaply enough to poll. {@link ProcessHandle#descendants} reads a file
 * of every process on each call. This class reads only those that it has not placed yet.
 */
public final class Descendants {
    /** The cache expires, because a new descendant may reuse the id of an unrelated process. */
    private static final Duration REMEMBERED_FOR = Duration.ofSeconds(1);

    private static final long NO_PARENT = 0;

    private final long top;
    private final Set<Long> unrelated = new HashSet<>();
    private final Set<Long> related = new LinkedHashSet<>();
    private long forgottenAt = System.nanoTime();

    public Descendants(long top) {
        this.top = top;
    }

    /** Parents come before their children. */
    public List<Long> list() {
        if (System.nanoTime() - forgottenAt > REMEMBERED_FOR.toNanos()) {
            unrelated.clear();
            related.clear();
            forgottenAt = System.nanoTime();
        }
        Set<Long> living = living();
        unrelated.retainAll(living);
        related.retainAll(living);
        related.add(top);
        Map<Long, List<Long>> children = new HashMap<>();
        for (long pid : living) {
            if (!related.contains(pid) && !unrelated.contains(pid)) {
                Proc.stat(pid)
                        .ifPresent(stat -> children.computeIfAbsent(stat.parent(), unused -> new ArrayList<>())
                                .add(pid));
            }
        }
        if (children.isEmpty()) {
            return List.copyOf(related);
        }
        // A process whose parent ended during this scan is in neither list, and is read again in the next.
        List<Long> outside = new ArrayList<>(unrelated);
        outside.add(NO_PARENT);
        unrelated.addAll(withDescendants(outside, children));
        unrelated.remove(NO_PARENT);
        related.addAll(withDescendants(List.copyOf(related), children));
        return List.copyOf(related);
    }

    private static Set<Long> living() {
        Set<Long> pids = new HashSet<>();
        for (String name : requireNonNullElse(Proc.ROOT.toFile().list(), new String[0])) {
            if (StringUtils.isNumeric(name)) {
                pids.add(Long.parseLong(name));
            }
        }
        return pids;
    }

    private static List<Long> withDescendants(List<Long> roots, Map<Long, List<Long>> children) {
        List<Long> found = new ArrayList<>(roots);
        for (int i = 0; i < found.size(); i++) {
            found.addAll(children.getOrDefault(found.get(i), List.of()));
        }
        return found;
    }
}
