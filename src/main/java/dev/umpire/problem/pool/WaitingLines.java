package dev.umpire.problem.pool;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.platform.Refusal;
import dev.umpire.platform.Waiting;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * The requests on this node that found a pool empty, first come, first served. Only the head of each line looks at the
 * database, so a crowd costs no more than one.
 */
@Singleton
public final class WaitingLines {
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(8);
    private static final CompletableFuture<Boolean> NOBODY = CompletableFuture.completedFuture(true);

    /** For each pool, a future that completes when the last request in line has left. */
    private final Map<PoolId, CompletableFuture<Boolean>> lastInLine = new ConcurrentHashMap<>();

    private final Map<PoolId, Integer> lengths = new ConcurrentHashMap<>();
    private final OrderedCaseJob orders;
    private final PoolStates states;
    private final Waiting waiting;

    WaitingLines(OrderedCaseJob orders, PoolStates states, Waiting waiting) {

        this.orders = orders;
        this.states = states;
        this.waiting = waiting;
    }

    public boolean isAnybodyWaiting(PoolId pool) {
        return lastInLine.containsKey(pool);
    }

    /** When the turn comes, calls {@code take} and orders cases until it gets one. Fails with a 503 if none comes. */
    public <T> CompletableFuture<T> join(PoolId pool, Supplier<Optional<T>> take) {
        long deadline = System.nanoTime() + LONGEST_WAIT.toNanos();
        Supplier<Optional<T>> look = () -> {
            Optional<T> taken = take.get();
            if (taken.isEmpty()) {
                refuseIfFailing(pool);
                orders.order(pool, lengths.getOrDefault(pool, 1));
            }
            return taken;
        };
        lengthen(pool, 1);
        CompletableFuture<Boolean> left = new CompletableFuture<>();
        return requireNonNullElse(lastInLine.put(pool, left), NOBODY)
                .thenCompose(myTurn -> waiting.until(CaseSupply.topic(pool), deadline, look, Optional::isPresent))
                .whenComplete((taken, failure) -> {
                    lengthen(pool, -1);
                    lastInLine.remove(pool, left);
                    left.complete(true);
                })
                .thenApply(taken -> taken.orElseThrow(() -> Refusal.unavailable(
                        "No input is ready yet; more are being made. This cost you nothing: ask again in a moment.",
                        Duration.ofSeconds(2))));
    }

    private void lengthen(PoolId pool, int change) {
        lengths.merge(pool, change, (before, more) -> before + more == 0 ? null : before + more);
    }

    private void refuseIfFailing(PoolId pool) {
        PoolStates.State state = states.of(pool);
        if (state.failing()) {
            throw Refusal.unavailable(
                    "The programs that make this part's inputs are failing. This cost you nothing. Tell your"
                            + " instructor: the server's log has the cause.",
                    state.backoff());
        }
    }
}
