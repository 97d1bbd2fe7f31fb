package dev.umpire.platform;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Lets a request wait for something that a job will commit, without holding a thread. A signal is only a hint: the
 * waiter also looks a few times a second, since the job may run on another node.
 */
@Singleton
public final class Waiting {
    private static final long POLL_NANOS = Duration.ofMillis(200).toNanos();

    private final Cache<String, CompletableFuture<Boolean>> signals =
            Caffeine.newBuilder().expireAfterWrite(Duration.ofMinutes(1)).build();
    private final Executor workers;

    public Waiting(Executor workers) {
        this.workers = workers;
    }

    /**
     * Calls {@code look} on a worker until what it finds is {@code enough}, or {@link System#nanoTime} is past the
     * deadline, and gives the last finding.
     */
    public <T> CompletableFuture<T> until(String topic, long deadline, Supplier<T> look, Predicate<T> enough) {
        CompletableFuture<Boolean> signal = signals.get(topic, unused -> new CompletableFuture<>());
        return CompletableFuture.supplyAsync(look, workers).thenCompose(found -> {
            long left = deadline - System.nanoTime();
            if (enough.test(found) || left <= 0) {
                return CompletableFuture.completedFuture(found);
            }
            return signal.copy()
                    .completeOnTimeout(false, Math.min(left, POLL_NANOS), TimeUnit.NANOSECONDS)
                    .thenCompose(signalled -> until(topic, deadline, look, enough));
        });
    }

    public void signal(String topic) {
        CompletableFuture<Boolean> signal = signals.asMap().remove(topic);
        if (signal != null) {
            signal.complete(true);
        }
    }
}
