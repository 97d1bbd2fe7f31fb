package dev.umpire.web.board;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.umpire.standings.board.BoardQuery;
import dev.umpire.standings.board.BoardView;
import dev.umpire.standings.stream.Feed;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Server-sent events that carry the tag of a page's {@link VisibleRows}, once at the start and then on each change. */
final class BoardChanges implements Feed {
    /** A change within these pauses is found by the streams' tick, which comes every second. */
    private static final Duration PAUSE_AFTER_LOOKING = Duration.ofMillis(200);

    private static final Duration PAUSE_AFTER_SENDING = Duration.ofSeconds(2);
    private static final byte[] NOTHING = {};

    private final UnaryOperator<BoardView> viewFilter;
    private final BoardQuery query;
    private final InstantSource clock;
    private String tag = "";
    private long pausedUntil = System.nanoTime();

    BoardChanges(UnaryOperator<BoardView> viewFilter, BoardQuery query, InstantSource clock) {
        this.viewFilter = viewFilter;
        this.query = query;
        this.clock = clock;
    }

    @Override
    public byte[] next(BoardView view, Map<Record, byte[]> shared) {
        long now = System.nanoTime();
        if (now - pausedUntil < 0) {
            return NOTHING;
        }
        String before = tag;
        tag = VisibleRows.of(viewFilter.apply(view), query, clock.instant()).tag();
        boolean changed = !tag.equals(before);
        pausedUntil = now + (changed && !before.isEmpty() ? PAUSE_AFTER_SENDING : PAUSE_AFTER_LOOKING).toNanos();
        return changed ? ("data: " + tag + "\n\n").getBytes(US_ASCII) : NOTHING;
    }
}
