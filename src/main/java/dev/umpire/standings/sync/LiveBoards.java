package dev.umpire.standings.sync;

import dev.umpire.account.Caller;
import dev.umpire.standings.board.Board;
import dev.umpire.standings.board.BoardSource;
import dev.umpire.standings.board.BoardView;
import dev.umpire.standings.board.Scope;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;

/** The boards that this node has been asked for lately. Whoever has been told of a change by this node finds it on them. */
@Singleton
public final class LiveBoards {
    private static final Duration KEPT_UNUSED = Duration.ofHours(1);

    private final Map<Scope, LiveBoard> boards = new ConcurrentHashMap<>();
    private final List<Consumer<Scope>> listeners = new CopyOnWriteArrayList<>();
    private final BoardSource source;
    private final ExecutorService workers;
    private final InstantSource clock;

    LiveBoards(BoardSource source, ExecutorService workers, InstantSource clock) {
        this.clock = clock;
        this.source = source;
        this.workers = workers;
    }

    /** Never blocks. Fails with a refusal if there is no such board, or the caller may not see it. */
    public CompletableFuture<BoardView> view(Scope scope, Optional<Caller> caller) {
        return board(scope).thenApply(board -> board.viewFor(caller));
    }

    public CompletableFuture<Board> board(Scope scope) {
        LiveBoard known = boards.get(scope);
        if (known != null && !known.isBroken()) {
            known.follow(clock.instant());
            return known.current();
        }
        LiveBoard fresh = new LiveBoard(source, workers, () -> listeners.forEach(listener -> listener.accept(scope)));
        LiveBoard chosen = boards.compute(scope, (key, old) -> old == null || old.isBroken() ? fresh : old);
        CompletableFuture<Board> board = chosen.current();
        if (chosen == fresh) {
            fresh.load(scope);
        }
        return board;
    }

    /** The listener is told when a board may have changed, and must not block. */
    public void onChange(Consumer<Scope> listener) {
        listeners.add(listener);
    }

    boolean isEmpty() {
        return boards.isEmpty();
    }

    void tell(News news) {
        if (!news.isEmpty()) {
            boards.values().forEach(board -> board.hear(news));
        }
    }

    void dropIdle() {
        boards.values().removeIf(board -> board.isBroken() || board.unusedFor().compareTo(KEPT_UNUSED) > 0);
    }

    /** Each is loaded anew when it is next asked for. */
    void dropAll() {
        boards.clear();
    }
}
