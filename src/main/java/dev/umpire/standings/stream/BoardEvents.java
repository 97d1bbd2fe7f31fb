package dev.umpire.standings.stream;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.standings.board.BoardQuery;
import dev.umpire.standings.board.BoardView;
import dev.umpire.standings.board.RowJson;
import dev.umpire.standings.board.Viewer;
import io.netty.buffer.ByteBuf;
import java.util.Map;
import java.util.Optional;

/**
 * Sends a board as server-sent events. A {@code board} event carries the requested page, and replaces all that the
 * client knew. A {@code change} event carries every changed row. An event's id is the board's state after it.
 */
public final class BoardEvents implements Feed {
    /**
     * The cache key of an event, with everything that its bytes depend on.
     *
     * @param self the viewer's id if the event shows them their own username or is centred on a student; otherwise 0
     */
    private record Key(String from, String to, boolean staff, long self, BoardQuery query) {}

    /** When more rows than this have changed, the client gets its page again instead. */
    private static final int MOST_CHANGED_ROWS = 1000;

    private static final byte[] NOTHING = {};

    private final RowJson json;
    private final BoardQuery query;
    private String state;
    private boolean begun;

    /** The last event's id is empty for a client that connects for the first time. */
    public BoardEvents(RowJson json, BoardQuery query, String lastEventId) {
        this.json = json;
        this.query = query;
        this.state = lastEventId;
    }

    @Override
    public byte[] next(BoardView view, Map<Record, byte[]> shared) {
        if (!begun && !query.section().isEmpty()) {
            view.page(query.fromTheTop());
        }
        begun = true;
        Optional<BoardView.Rows> changes = view.changesSince(state, query.section())
                .filter(rows -> rows.placed().size() <= MOST_CHANGED_ROWS);
        // Somebody who has not submitted yet watches from the top.
        BoardView.Rows rows = changes.orElseGet(
                () -> view.page(view.lists(query.around(), query.section()) ? query : query.fromTheTop()));
        String from = state;
        state = rows.state();
        if (changes.isPresent() && rows.placed().isEmpty()) {
            return NOTHING;
        }
        Viewer viewer = view.viewer();
        boolean personal = revealsSelf(rows, viewer)
                || (changes.isEmpty() && !query.around().isEmpty());
        BoardQuery asked = changes.isEmpty() ? query : new BoardQuery(0, 0, "", query.section());
        return shared.computeIfAbsent(
                new Key(from, state, viewer.staff(), personal ? viewer.accountId() : 0, asked),
                key -> event(changes.isPresent() ? "change" : "board", rows, view));
    }

    private static boolean revealsSelf(BoardView.Rows rows, Viewer viewer) {
        return rows.placed().stream()
                .anyMatch(placed -> placed.row().hasAlias() && placed.row().id() == viewer.accountId());
    }

    private byte[] event(String name, BoardView.Rows rows, BoardView view) {
        ByteBuf page = json.prepare(view, rows).json(true);
        String data = page.toString(UTF_8);
        page.release();
        return ("event: " + name + "\nid: " + rows.state() + "\ndata: " + data + "\n\n").getBytes(UTF_8);
    }
}
