package dev.umpire.platform.http;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One page of a list.
 *
 * @param next what to send as {@code after} for the following page; null on the last
 */
public record Page<T>(List<T> items, @Nullable String next) {
    /** Makes a page from up to {@code limit + 1} rows; the extra one shows that more follow. */
    public static <T> Page<T> of(List<T> rows, int limit, Function<T, ?> cursor) {
        return rows.size() <= limit
                ? new Page<>(rows, null)
                : new Page<>(
                        rows.subList(0, limit),
                        cursor.apply(rows.get(limit - 1)).toString());
    }

    /** Collects every item of a list that is known to be short. */
    public static <T> List<T> all(Function<Paging, Page<T>> list) {
        List<T> items = new ArrayList<>();
        String after = null;
        do {
            Page<T> page = list.apply(Paging.largest(after));
            items.addAll(page.items());
            after = page.next();
        } while (after != null);
        return items;
    }

    public <R> Page<R> map(Function<T, R> conversion) {
        return new Page<>(items.stream().map(conversion).toList(), next);
    }
}
