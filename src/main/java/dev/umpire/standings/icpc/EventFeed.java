package dev.umpire.standings.icpc;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.umpire.platform.Refusal;
import dev.umpire.scoring.Ranking;
import dev.umpire.standings.board.BoardView;
import dev.umpire.standings.board.Row;
import dev.umpire.standings.stream.Feed;
import java.io.ByteArrayOutputStream;
import java.time.InstantSource;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** One client's event feed. It first sends every object, a few teams at a time, and then sends the changes. */
final class EventFeed implements Feed {
    /** A team as it was last sent, from which its objects can be rebuilt for comparison. */
    private record Sent(TeamObjects maker, Row row) {}

    /** The objects of one state of the board that are still to be sent. */
    private record Batch(
            ContestObjects objects,
            Deque<Row> rows,
            Set<Long> gone,
            List<Clics.Item> before,
            List<Clics.Item> awards,
            Clics.State state,
            String token) {}

    private static final int BYTES_AT_ONCE = 128 << 10;
    private static final List<CollectionKind> BEFORE_TEAMS = List.of(
            CollectionKind.JUDGEMENT_TYPES, CollectionKind.LANGUAGES, CollectionKind.PROBLEMS, CollectionKind.GROUPS);

    private final ObjectMapper json;
    private final InstantSource clock;
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final Map<Long, Sent> teams = new HashMap<>();
    private @Nullable String resumeAt;
    private @Nullable Batch batch;
    private Clics.@Nullable Contest contest;
    private Clics.@Nullable State state;
    private @Nullable TeamObjects maker;
    private List<Clics.Item> shared = List.of();
    private List<Clics.Item> awards = List.of();
    private String boardState = "";

    /** The latest event is held back, so that the last of a batch can carry its token. */
    private Clics.@Nullable Event held;

    /** The token is null for a client that starts from the beginning. */
    EventFeed(ObjectMapper json, InstantSource clock, @Nullable String sinceToken) {
        this.json = json;
        this.clock = clock;
        this.resumeAt = sinceToken;
    }

    @Override
    public String mediaType() {
        return "application/x-ndjson";
    }

    @Override
    public String keepAlive() {
        return "\n";
    }

    @Override
    public boolean hasMore() {
        return batch != null;
    }

    @Override
    public boolean isOver() {
        return batch == null && state != null && state.endOfUpdates() != null;
    }

    @Override
    public byte[] next(BoardView view, Map<Record, byte[]> unused) {
        out.reset();
        Batch due = batch == null ? begin(view) : batch;
        while (!due.rows().isEmpty() && out.size() < BYTES_AT_ONCE) {
            Row row = due.rows().remove();
            TeamObjects current = due.objects().teams();
            replace(itemsOf(teams.put(row.id(), new Sent(current, row))), current.of(row));
        }
        batch = due.rows().isEmpty() ? null : due;
        if (batch == null) {
            finish(due);
        }
        return out.toByteArray();
    }

    private Batch begin(BoardView view) {
        ContestObjects objects = new ContestObjects(view, clock.instant());
        // Read the state before the rows, or it could be final while the rows still lack a verdict.
        Clics.State newState = objects.state();
        List<Clics.Item> newAwards = objects.all(CollectionKind.AWARDS);
        String setup =
                DigestUtils.sha256Hex(objects.contest() + " " + objects.all(CollectionKind.PROBLEMS))
                                .substring(0, 8) + "-";
        if (resumeAt != null) {
            resume(view, objects, resumeAt.startsWith(setup) ? resumeAt.substring(setup.length()) : "");
        }
        Optional<BoardView.Rows> changes = objects.teams().equals(maker) && objects.isOpen()
                ? view.changesSince(boardState, "")
                : Optional.empty();
        BoardView.Rows rows =
                changes.orElseGet(() -> objects.isOpen() ? view.whole("") : new BoardView.Rows(List.of(), null, ""));
        Set<Long> gone = changes.isPresent() ? new HashSet<>() : new HashSet<>(teams.keySet());
        rows.placed().forEach(placed -> gone.remove(placed.row().id()));
        maker = objects.teams();
        boardState = rows.state();
        if (!objects.contest().equals(contest)) {
            contest = objects.contest();
            emit("contest", null, contest);
        }
        List<Clics.Item> before = shared;
        shared = BEFORE_TEAMS.stream()
                .flatMap(kind -> objects.all(kind).stream())
                .toList();
        add(before, shared);
        Deque<Row> due =
                rows.placed().stream().map(Ranking.Placed::row).collect(Collectors.toCollection(ArrayDeque::new));
        return new Batch(objects, due, gone, before, newAwards, newState, setup + boardState);
    }

    /** Marks every team that has not changed since the client's token as already sent. */
    private void resume(BoardView view, ContestObjects objects, String since) {
        List<Ranking.Placed<Row>> all = objects.rows("");
        BoardView.Rows changed = view.changesSince(since, "")
                .orElseThrow(() -> Refusal.ofField(
                        400, "since_token", "is not one that this server can go on from. Connect without it."));
        all.forEach(placed -> teams.put(placed.row().id(), new Sent(objects.teams(), placed.row())));
        changed.placed().forEach(placed -> teams.remove(placed.row().id()));
        maker = objects.teams();
        boardState = since;
        resumeAt = null;
    }

    /** Ends a batch. An object is deleted only after the objects that refer to it. */
    private void finish(Batch done) {
        replace(awards, done.awards());
        awards = done.awards();
        done.gone().forEach(participant -> remove(itemsOf(teams.remove(participant)), List.of()));
        remove(done.before(), shared);
        if (!done.state().equals(state)) {
            state = done.state();
            emit("state", null, state);
        }
        if (held != null) {
            write(new Clics.Event(held.type(), held.id(), held.data(), done.token()));
            held = null;
        }
    }

    private static List<Clics.Item> itemsOf(@Nullable Sent sent) {
        return sent == null ? List.of() : sent.maker().of(sent.row());
    }

    private void replace(List<Clics.Item> before, List<Clics.Item> after) {
        add(before, after);
        remove(before, after);
    }

    private void add(List<Clics.Item> before, List<Clics.Item> after) {
        Set<Clics.Item> known = Set.copyOf(before);
        after.stream()
                .filter(item -> !known.contains(item))
                .forEach(item -> emit(CollectionKind.of(item).endpoint(), item.id(), item));
    }

    private void remove(List<Clics.Item> before, List<Clics.Item> after) {
        Set<String> kept = after.stream().map(EventFeed::address).collect(Collectors.toSet());
        for (int i = before.size() - 1; i >= 0; i--) {
            Clics.Item item = before.get(i);
            if (!kept.contains(address(item))) {
                emit(CollectionKind.of(item).endpoint(), item.id(), null);
            }
        }
    }

    private static String address(Clics.Item item) {
        return item.getClass().getSimpleName() + "/" + item.id();
    }

    private void emit(String type, @Nullable String id, @Nullable Object data) {
        if (held != null) {
            write(held);
        }
        held = new Clics.Event(type, id, data, null);
    }

    private void write(Clics.Event event) {
        out.writeBytes(Uncheck.get(() -> json.writeValueAsBytes(event)));
        out.write('\n');
    }
}
