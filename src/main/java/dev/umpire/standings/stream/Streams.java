package dev.umpire.standings.stream;

import dev.umpire.account.AccountChanged;
import dev.umpire.account.Authentication;
import dev.umpire.account.Caller;
import dev.umpire.platform.Refusal;
import dev.umpire.standings.board.Scope;
import dev.umpire.standings.sync.LiveBoards;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.Startup;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;

/** Sends boards to the clients that follow them, all on one thread, which never waits for any of them. */
@Startup
@Singleton
public final class Streams {
    private static final int MOST_STREAMS = 10_000;
    private static final int MOST_OF_ONE_ACCOUNT = 1000;

    /** The least time between two rounds of sending. Changes that arrive in between are sent as one batch. */
    private static final long GAP_NANOS = Duration.ofMillis(50).toNanos();

    private static final Duration TICK = Duration.ofSeconds(1);
    private static final int TICKS_PER_TOKEN_CHECK = 10;

    /** The streams of one board. */
    private static final class Followers {
        final Set<OpenStream> streams = ConcurrentHashMap.newKeySet();
        final AtomicBoolean due = new AtomicBoolean();
        volatile long sentAt = System.nanoTime() - GAP_NANOS;
    }

    private final Map<Scope, Followers> byBoard = new ConcurrentHashMap<>();
    private final Map<Long, Integer> perAccount = new ConcurrentHashMap<>();
    private final AtomicInteger open = new AtomicInteger();
    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor(
            BasicThreadFactory.builder().namingPattern("streams").daemon(true).build());
    private final LiveBoards boards;
    private final Authentication authentication;
    private long ticks;

    Streams(LiveBoards boards, Authentication authentication, MeterRegistry metrics) {
        this.boards = boards;
        this.authentication = authentication;
        metrics.gauge("umpire.streams", open);
        boards.onChange(this::changed);
        Future<?> unused =
                thread.scheduleWithFixedDelay(this::tick, TICK.toMillis(), TICK.toMillis(), TimeUnit.MILLISECONDS);
        // Quarkus waits for open requests before it fires its shutdown event, and these requests would never end.
        Runtime.getRuntime()
                .addShutdownHook(new Thread(() -> thread.execute(() -> all().forEach(stream -> stream.end(null)))));
    }

    /**
     * Streams the feed as the response. The future completes when the stream ends, or fails if it is refused at the
     * start.
     */
    public CompletableFuture<Void> open(Scope scope, RoutingContext request, Feed feed) {
        OpenStream stream = new OpenStream(scope, request, feed, one -> send(scope, Set.of(one)));
        long account = stream.caller.map(Caller::accountId).orElse(0L);
        int own = perAccount.merge(account, 1, Integer::sum);
        int total = open.incrementAndGet();
        byBoard.compute(scope, (key, old) -> {
            Followers followers = old == null ? new Followers() : old;
            followers.streams.add(stream);
            return followers;
        });
        request.addEndHandler(result -> stream.ended.complete(null));
        if (total > MOST_STREAMS || own > (account == 0 ? MOST_STREAMS / 2 : MOST_OF_ONE_ACCOUNT)) {
            stream.ended.completeExceptionally(Refusal.unavailable(
                    "Too many streams are open. Close some, or ask for the page with its ETag instead.",
                    Duration.ofSeconds(30)));
        } else {
            send(scope, Set.of(stream));
        }
        return stream.ended.whenComplete((nothing, refusal) -> {
            open.decrementAndGet();
            perAccount.computeIfPresent(account, (key, count) -> count == 1 ? null : count - 1);
            byBoard.computeIfPresent(scope, (key, followers) -> {
                followers.streams.remove(stream);
                return followers.streams.isEmpty() ? null : followers;
            });
        });
    }

    private void changed(Scope scope) {
        Followers followers = byBoard.get(scope);
        if (followers != null && followers.due.compareAndSet(false, true)) {
            Future<?> unused = thread.schedule(
                    () -> {
                        followers.sentAt = System.nanoTime();
                        followers.due.set(false);
                        send(scope, followers.streams);
                    },
                    followers.sentAt + GAP_NANOS - System.nanoTime(),
                    TimeUnit.NANOSECONDS);
        }
    }

    private void send(Scope scope, Set<OpenStream> streams) {
        Future<?> unused = boards.board(scope)
                .whenCompleteAsync(
                        (board, failure) -> {
                            Map<Record, byte[]> shared = new HashMap<>();
                            for (OpenStream stream : streams) {
                                if (failure == null) {
                                    stream.send(board, shared);
                                } else {
                                    stream.end(failure);
                                }
                            }
                        },
                        thread);
    }

    /** Handles what depends on time alone: keep-alives, a contest's start and end, and checks for revoked tokens. */
    private void tick() {
        byBoard.keySet().forEach(this::changed);
        if (++ticks % TICKS_PER_TOKEN_CHECK == 0) {
            all().forEach(this::checkToken);
        }
    }

    void accountChanged(@Observes AccountChanged event) {
        all().filter(stream -> stream.caller
                        .filter(caller -> caller.username().equals(event.username()))
                        .isPresent())
                .forEach(this::checkToken);
    }

    private void checkToken(OpenStream stream) {
        if (stream.caller.isPresent()) {
            Future<?> unused = authentication
                    .identifyAgain(stream.request)
                    .whenCompleteAsync(
                            (caller, failure) -> {
                                if (failure == null) {
                                    stream.caller = Optional.of(caller);
                                } else {
                                    stream.end(failure);
                                }
                            },
                            thread);
        }
    }

    private Stream<OpenStream> all() {
        return byBoard.values().stream().flatMap(followers -> followers.streams.stream());
    }
}
