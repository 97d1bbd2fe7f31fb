package dev.umpire.standings.sync;

import dev.umpire.scoring.Result;
import dev.umpire.standings.board.Board;
import dev.umpire.standings.board.BoardSource;
import dev.umpire.standings.board.Person;
import dev.umpire.standings.board.Scope;
import dev.umpire.standings.board.Setup;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/**
 * A board and the updates that wait for it, as a chain of futures. An update runs on the caller's thread unless it needs
 * the database or must wait its turn. One that fails ends the chain, since the board has then missed something.
 */
public final class LiveBoard {
    private final BoardSource source;
    private final Executor workers;
    private final Runnable afterUpdate;
    private final CompletableFuture<Board> loaded = new CompletableFuture<>();
    private volatile CompletableFuture<Board> last = loaded;
    private volatile long usedAt = System.nanoTime();

    public LiveBoard(BoardSource source, Executor workers, Runnable afterUpdate) {
        this.source = source;
        this.workers = workers;
        this.afterUpdate = afterUpdate;
    }

    /** Call it once it gets news, or what is committed during the loading could be missed. */
    public void load(Scope scope) {
        CompletableFuture<Board> unused = loaded.completeAsync(() -> source.load(scope), workers);
    }

    /** Completes when all news so far has been taken in. */
    public CompletableFuture<Board> current() {
        usedAt = System.nanoTime();
        return last;
    }

    boolean isBroken() {
        return last.isCompletedExceptionally();
    }

    Duration unusedFor() {
        return Duration.ofNanos(System.nanoTime() - usedAt);
    }

    /**
     * Each link depends on the one before, so that the library walks a backlog in a loop. Links that completed each other
     * by callbacks would overflow the stack, silently, and the board would never answer again.
     */
    public void hear(News news) {
        CompletableFuture<Void> outsideTheLock = new CompletableFuture<>();
        synchronized (this) {
            last = last.thenCombine(outsideTheLock, (board, unused) -> board).thenCompose(board -> takeIn(board, news));
        }
        outsideTheLock.complete(null);
    }

    private CompletableFuture<Board> takeIn(Board board, News news) {
        if (!news.setups() && news.accounts().isEmpty()) {
            Map<Long, List<Result>> results = news.resultsFor(board.setup());
            if (results.isEmpty()) {
                return CompletableFuture.completedFuture(board);
            }
            if (results.keySet().stream().allMatch(board::knows)) {
                return CompletableFuture.completedFuture(update(board, List.of(), results));
            }
        }
        return CompletableFuture.supplyAsync(() -> takeInWithReading(board, news), workers);
    }

    private Board takeInWithReading(Board known, News news) {
        Board board = known;
        if (news.setups()) {
            Setup old = known.setup();
            Setup setup = source.setup(old.scope());
            if (setup.isOfSame(old)) {
                board.configure(setup);
            } else {
                board = source.load(old.scope());
            }
        }
        Map<Long, List<Result>> results = news.resultsFor(board.setup());
        Set<Long> wanted = new HashSet<>(results.keySet());
        wanted.removeIf(board::knows);
        wanted.addAll(news.accounts());
        return update(board, wanted.isEmpty() ? List.of() : source.people(board.setup(), wanted), results);
    }

    private Board update(Board board, List<Person> people, Map<Long, List<Result>> results) {
        board.update(people, results);
        afterUpdate.run();
        return board;
    }
}
