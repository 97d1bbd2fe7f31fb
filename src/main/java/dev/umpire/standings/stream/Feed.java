package dev.umpire.standings.stream;

import dev.umpire.standings.board.BoardView;
import java.util.Map;

/** What one open stream sends. It keeps its own place, and is only ever called by one thread. */
public interface Feed {
    String mediaType();

    /** Something that the client ignores. */
    String keepAlive();

    /**
     * What is due; no bytes when nothing is. A refusal from the first call is the answer to the request.
     *
     * @param shared where the streams of one board leave bytes for each other, during one round of sending
     */
    byte[] next(BoardView view, Map<Record, byte[]> shared);

    /** Whether more is due even if the board does not change. */
    default boolean hasMore() {
        return false;
    }

    default boolean isOver() {
        return false;
    }
}
