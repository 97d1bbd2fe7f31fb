package dev.umpire.run.process;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/**
 * Lists a process and its descendants on Linux, cheaply enough to poll. {@link ProcessHandle#descendants} reads a file
 * of every process on each call. This class caches the unrelated ones, which can never become descendants.
 */
public final class Descendants {
    /** The cache expires, because a new descendant may reuse the id of an unrelated process. */
    private static final Duration REMEMBERED_FOR = Duration.ofSeconds(1);

    private static final long NO_PARENT = 0;

    private final long top;
    private final Set<Long> unrelated = new HashSet<>();
    private long forgottenAt = System.nanoTime();

    public Descendants(long top) {
        this.top = top;
    }

    /** Parents come before their children. */
    public List<Long> list() {
        if (System.nanoTime() - forgottenAt > REMEMBERED_FOR.toNanos()) {
            unrelated.clear();
            forgottenAt = System.nanoTime();
        }
        Set<Long> living = living();
        unrelated.retainAll(living);
        Map<Long, List<Long>> children = new HashMap<>();
        for (long pid : living) {
            if (pid != top && !unrelated.contains(pid)) {
                Proc.stat(pid)
                        .ifPresent(stat -> children.computeIfAbsent(stat.parent(), unused -> new ArrayList<>())
                                .add(pid));
            }
        }
        // A process whose parent ended during this scan is in neither list, and is read again in the next.
        List<Long> outside = new ArrayList<>(unrelated);
        outside.add(NO_PARENT);
        unrelated.addAll(withDescendants(outside, children));
        unrelated.remove(NO_PARENT);
        return withDescendants(List.of(top), children);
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
