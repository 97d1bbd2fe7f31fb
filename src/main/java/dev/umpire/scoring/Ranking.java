package dev.umpire.scoring;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Rows in order, in one array. A page costs its own length and a binary search. A change shifts the rows in between,
 * which for a hundred thousand takes microseconds, so a tree would gain nothing.
 */
public final class Ranking<T> {
    /**
     * A row with its place.
     *
     * @param position from 0
     * @param rank from 1; equals share one, and the next is skipped
     */
    public record Placed<T>(int position, int rank, T row) {}

    private final Comparator<T> ranks;
    private final Comparator<T> order;
    private final List<T> rows;

    /** Rows that are equal by {@code ranks} are listed by {@code ties}, by which no two may be equal. */
    public Ranking(Comparator<T> ranks, Comparator<T> ties, Collection<T> rows) {
        this.ranks = ranks;
        this.order = ranks.thenComparing(ties);
        this.rows = new ArrayList<>(rows);
        this.rows.sort(order);
    }

    public int size() {
        return rows.size();
    }

    /** Null for {@code before} adds a row, and for {@code after} removes one. */
    public void replace(@Nullable T before, @Nullable T after) {
        if (before != null && after != null && order.compare(before, after) == 0) {
            rows.set(positionOf(before), after);
            return;
        }
        if (before != null) {
            rows.remove(positionOf(before));
        }
        if (after != null) {
            rows.add(-positionOf(after) - 1, after);
        }
    }

    /** Negative when the row is not here. */
    public int positionOf(T row) {
        return Collections.binarySearch(rows, row, order);
    }

    /** Up to {@code count} rows. */
    public List<Placed<T>> slice(int from, int count) {
        int to = from + Math.max(0, Math.min(count, rows.size() - from));
        List<Placed<T>> slice = new ArrayList<>(to - from);
        int rank = 0;
        // A comparison fetches both rows from memory, and most pages lie within one or two ranks.
        boolean lastRank = false;
        for (int i = from; i < to; i++) {
            if (i == from || (!lastRank && ranks.compare(rows.get(i - 1), rows.get(i)) != 0)) {
                rank = 1 + (i == from ? firstEqualTo(from) : i);
                lastRank = ranks.compare(rows.get(i), rows.get(to - 1)) == 0;
            }
            slice.add(new Placed<>(i, rank, rows.get(i)));
        }
        return slice;
    }

    /** Those that share the first rank. */
    public List<T> leaders() {
        return rows.stream()
                .takeWhile(row -> ranks.compare(row, rows.get(0)) == 0)
                .toList();
    }

    private int firstEqualTo(int position) {
        int low = 0;
        int high = position;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (ranks.compare(rows.get(middle), rows.get(position)) < 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
