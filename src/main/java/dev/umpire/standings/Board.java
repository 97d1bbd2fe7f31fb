package dev.umpire.standings;

import dev.umpire.platform.Refusal;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import dev.umpire.problem.Outline;
import dev.umpire.scoring.Standing;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A whole leaderboard at one moment.
 *
 * @param problems the public problems, for a table's columns
 */
public record Board(List<Standing> rows, List<Outline> problems) {
    /** A problem that has been hidden keeps its points in the totals, but has no cell. */
    static Board of(List<Standing> rows, List<Outline> shown) {
        Set<String> slugs = shown.stream().map(Outline::slug).collect(Collectors.toSet());
        return new Board(rows.stream().map(row -> row.withCellsFor(slugs)).toList(), shown);
    }

    /** One page. Its cursor is a position; {@code around} names a student to have in its middle instead. */
    public Page<Standing> page(Paging paging, @Nullable String around) {
        int size = paging.size();
        long cursor = paging.cursorOr(-1);
        int from = cursor >= 0 || around == null || around.isEmpty()
                ? (int) Math.min(Math.max(cursor, 0), rows.size())
                : Math.max(0, Math.min(positionOf(around) - size / 2, rows.size() - size));
        int to = Math.min(from + size, rows.size());
        return new Page<>(rows.subList(from, to), to < rows.size() ? Integer.toString(to) : null);
    }

    public boolean lists(String username) {
        return rows.stream().anyMatch(row -> row.username().equalsIgnoreCase(username));
    }

    private int positionOf(String username) {
        return IntStream.range(0, rows.size())
                .filter(i -> rows.get(i).username().equalsIgnoreCase(username))
                .findFirst()
                .orElseThrow(() -> Refusal.notFound(Refusal.quote(username)
                        + " is not on the leaderboard, which lists the students who have submitted."));
    }
}
