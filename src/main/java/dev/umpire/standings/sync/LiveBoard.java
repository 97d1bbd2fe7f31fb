package dev.umpire.standings.sync;

import dev.umpire.scoring.Result;
import dev.umpire.standings.board.Board;
import dev.umpire.standings.board.BoardSource;
import dev.umpire.standings.board.Scope;
import dev.umpire.standings.board.Setup;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/**
 * A board and the news that waits for it. New results are gathered until somebody reads the board, so that a verdict does
 * not wait for the ranking, and a participant with several is scored once. Updates form a chain of futures. One that fails
 * ends the chain, since the board has then missed something.
 */
public final class LiveBoard {
    /** Bounds the memory of a board that nobody reads, and the wait of its next reader. */
    private static final int MOST_GATHERED = 20_000;

    /** An update of more participants than this runs on a worker, and not on the reader's thread. */
    private static final int MOST_ON_READERS_THREAD = 8;

    private final BoardSource source;
    private final Executor workers;
    private final Runnable onNews;
    private final CompletableFuture<Board> loaded = new CompletableFuture<>();
    private volatile CompletableFuture<Board> last = loaded;
    private volatile long usedAt = System.nanoTime();
    private Map<Long, List<Result>> gathered = new HashMap<>();
    private int gatheredCount;

    public LiveBoard(BoardSource source, Executor workers, Runnable onNews) {
        this.source = source;
        this.workers = workers;
        this.onNews = onNews;
    }

    /** The board must already be getting news, or what is committed while it loads could be missed. */
    public void load(Scope scope) {
        CompletableFuture<Board> unused = loaded.completeAsync(() -> source.load(scope), workers);
    }

    /** Completes when all news so far has been taken in. */
    public CompletableFuture<Board> current() {
        usedAt = System.nanoTime();
        update(false, Set.of(), 1);
        return last;
    }

    /** Has the rules read again if the clock has outdated them. */
    void follow(Instant now) {
        CompletableFuture<Board> settled = last;
        if (settled.isDone()
                && !settled.isCompletedExceptionally()
                && settled.join().setup().isOutdated(now)) {
            update(true, Set.of(), 1);
        }
    }

    boolean isBroken() {
        return last.isCompletedExceptionally();
    }

    Duration unusedFor() {
        return Duration.ofNanos(System.nanoTime() - usedAt);
    }

    /** Never blocks. */
    public void hear(News news) {
        synchronized (this) {
            news.results().forEach((participant, own) -> {
                gathered.computeIfAbsent(participant, id -> new ArrayList<>()).addAll(own);
                gatheredCount += own.size();
            });
        }
        update(news.setups(), news.accounts(), MOST_GATHERED);
        onNews.run();
    }

    /**
     * Adds an update to the chain, if there is other news or at least {@code enough} results have been gathered. Each link
     * depends on the one before, so that the library walks a backlog in a loop. Links that completed each other by callbacks
     * would overflow the stack, silently, and the board would never answer again.
     */
    private void update(boolean setups, Set<Long> accounts, int enough) {
        CompletableFuture<Void> outsideTheLock;
        synchronized (this) {
            if (!setups && accounts.isEmpty() && gatheredCount < enough) {
                return;
            }
            News news = new News(setups, accounts, gathered);
            gathered = new HashMap<>();
            gatheredCount = 0;
            outsideTheLock = new CompletableFuture<>();
            last = last.thenCombine(outsideTheLock, (board, unused) -> board).thenCompose(board -> takeIn(board, news));
        }
        outsideTheLock.complete(null);
    }

    private CompletableFuture<Board> takeIn(Board board, News news) {
        boolean quick = !news.setups()
                && news.accounts().isEmpty()
                && news.results().size() <= MOST_ON_READERS_THREAD
                && news.resultsFor(board.setup()).keySet().stream().allMatch(board::knows);
        return CompletableFuture.supplyAsync(() -> apply(board, news), quick ? Runnable::run : workers);
    }

    private Board apply(Board known, News news) {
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
        board.update(wanted.isEmpty() ? List.of() : source.people(board.setup(), wanted), results);
        return board;
    }
}
