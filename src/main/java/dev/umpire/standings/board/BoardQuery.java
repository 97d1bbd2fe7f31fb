package dev.umpire.standings.board;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.platform.http.Paging;
import org.jspecify.annotations.Nullable;

/**
 * Selects a page of a board.
 *
 * @param from the position of the first row, or -1 without a cursor
 * @param around the name of a student to centre the page on; a cursor takes precedence
 * @param section empty for all sections
 */
public record BoardQuery(int size, long from, String around, String section) {
    public static BoardQuery of(Paging paging, @Nullable String around, @Nullable String section) {
        return new BoardQuery(
                paging.size(),
                paging.cursorOr(-1),
                requireNonNullElse(around, "").strip(),
                requireNonNullElse(section, "").strip());
    }

    /** Returns this query without {@code around}. */
    public BoardQuery fromTheTop() {
        return new BoardQuery(size, from, "", section);
    }
}
