package dev.umpire.scoring;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Rows sorted in one array. Reading a page takes one binary search and a pass over the page. A change shifts part of
 * the array, which takes microseconds for a hundred thousand rows, so a tree would be no faster.
 */
public final class Ranking<T> {
    /**
     * A row with its place.
     *
     * @param position counted from 0
     * @param rank counted from 1; tied rows share a rank, and the ranks after it are skipped
     */
    public record Placed<T>(int position, int rank, T row) {}

    private final Comparator<T> ranks;
    private final Comparator<T> order;
    private final List<T> rows;

    /** Sorts the rows by {@code ranks}, and tied rows by {@code ties}, which must tell any two rows apart. */
    public Ranking(Comparator<T> ranks, Comparator<T> ties, Collection<T> rows) {
        this.ranks = ranks;
        this.order = ranks.thenComparing(ties);
        this.rows = new ArrayList<>(rows);
        this.rows.sort(order);
    }

    public int size() {
        return rows.size();
    }

    /** Replaces a row. A null {@code before} only adds one, and a null {@code after} only removes one. */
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

    /** Returns a row's position, or a negative number if it is absent. */
    public int positionOf(T row) {
        return Collections.binarySearch(rows, row, order);
    }

    /** Returns up to {@code count} rows, starting at the position {@code from}. */
    public List<Placed<T>> slice(int from, int count) {
        int to = from + Math.max(0, Math.min(count, rows.size() - from));
        List<Placed<T>> slice = new ArrayList<>(to - from);
        int rank = 0;
        // Comparisons miss the CPU cache, so they stop at the page's last rank. Most pages have only one or two ranks.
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

    /** Returns the rows that share the first rank. */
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
