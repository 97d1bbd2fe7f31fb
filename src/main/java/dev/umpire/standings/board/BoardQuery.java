package dev.umpire.standings.board;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.platform.http.Paging;
import org.jspecify.annotations.Nullable;

/**
 * Which page of a board.
 *
 * @param around a student to have in its middle; a cursor takes precedence
 * @param section empty for everybody
 * @param from a position; -1 without a cursor
 */
public record BoardQuery(int size, long from, String around, String section) {
    /** From query parameters. */
    public static BoardQuery of(Paging paging, @Nullable String around, @Nullable String section) {
        return new BoardQuery(
                paging.size(),
                paging.cursorOr(-1),
                requireNonNullElse(around, "").strip(),
                requireNonNullElse(section, "").strip());
    }

    /** The same without {@code around}. */
    public BoardQuery fromTheTop() {
        return new BoardQuery(size, from, "", section);
    }
}
