package dev.umpire.standings.sync;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * The transactions that had not committed at one snapshot of the database, and had begun by a later one. Ids and times
 * are drawn before a commit, so a row can appear behind either; from windows that join up, none can hide.
 */
record CommitWindow(Snapshot from, Snapshot to) {
    /**
     * As {@code pg_current_snapshot} gives it.
     *
     * @param next no transaction from this one on had committed
     * @param running the earlier ones that had not
     */
    record Snapshot(long next, List<Long> running) {
        static Snapshot parse(String text) {
            String[] fields = text.split(":", -1);
            return new Snapshot(
                    Long.parseLong(fields[1]),
                    Stream.of(StringUtils.split(fields[2], ','))
                            .map(Long::valueOf)
                            .toList());
        }
    }

    boolean isEmpty() {
        return from.equals(to);
    }

    /**
     * On a column {@code tx}. The upper bound keeps out rows that were restored from another cluster, with its numbers.
     * They are written into the text so that each plan is made for its own narrow range.
     */
    String condition() {
        String running = from.running().stream().map(String::valueOf).collect(Collectors.joining(","));
        return "(tx >= '%s' and tx < '%s' or tx = any('{%s}'))"
                .formatted(Long.toString(from.next()), Long.toString(to.next()), running);
    }

    /** The {@link #condition} for all but these transactions. */
    String conditionWithout(List<Long> transactions) {
        return "(%s and tx <> all('{%s}'))".formatted(condition(), StringUtils.join(transactions, ','));
    }
}
