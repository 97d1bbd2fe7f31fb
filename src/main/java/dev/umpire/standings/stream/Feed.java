package dev.umpire.standings.stream;

import dev.umpire.standings.board.BoardView;
import jakarta.ws.rs.core.MediaType;
import java.util.Map;

/** The content of one open stream. It remembers what it has sent, and only one thread ever calls it. */
public interface Feed {
    default String mediaType() {
        return MediaType.SERVER_SENT_EVENTS;
    }

    /** Returns text that the client ignores, to keep an idle connection open. */
    default String keepAlive() {
        return ":\n\n";
    }

    /**
     * Returns the next bytes to send, which may be none. A refusal from the first call becomes the HTTP response.
     *
     * @param shared a cache of bytes that one board's streams share during one round of sending
     */
    byte[] next(BoardView view, Map<Record, byte[]> shared);

    /** Tells whether there is more to send even if the board does not change. */
    default boolean hasMore() {
        return false;
    }

    default boolean isOver() {
        return false;
    }
}
