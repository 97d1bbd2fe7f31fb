package dev.umpire.platform.http;

import dev.umpire.platform.Refusal;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import jakarta.ws.rs.Priorities;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Semaphore;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;

/**
 * Sheds load with 503 while requests wait too long for a worker thread. It measures the wait with an empty task in the
 * same queue, so it needs no setting for the machine's size and recovers by itself.
 */
@Singleton
public final class Overload {
    /** The limit is high, because the crowd at the start of a contest is better served late than refused. */
    private static final Duration MAX_WAIT = Duration.ofSeconds(10);

    /** Outputs, moves and programs have deadlines, so they are the last to be turned away. */
    private static final Duration MAX_WAIT_FOR_WORK = Duration.ofSeconds(20);

    private static final Pattern WORK = Pattern.compile(".*/(submissions|moves|programs)");
    private static final long BETWEEN_PROBES = Duration.ofMillis(100).toNanos();

    /** This is an eighth of the usual heap, since each body is copied on its way to the database. */
    static final int MOST_BYTES_HELD = 64 << 20;

    private final Semaphore room = new Semaphore(MOST_BYTES_HELD);
    private final Executor workers;
    private final LongSupplier nanos;
    private volatile long probedAt;
    private volatile boolean probeWaits;

    @Inject
    Overload(ExecutorService workers) {
        this(workers, System::nanoTime);
    }

    Overload(Executor workers, LongSupplier nanos) {
        this.workers = workers;
        this.nanos = nanos;
        this.probedAt = nanos.getAsLong() - BETWEEN_PROBES;
    }

    @ServerRequestFilter(nonBlocking = true, priority = Priorities.AUTHENTICATION - 1)
    public void admit(HttpServerRequest request) {
        admit(request.method(), request.path());
    }

    void admit(HttpMethod method, String path) {
        long waited = waited();
        if (waited > MAX_WAIT.toNanos()
                && (waited > MAX_WAIT_FOR_WORK.toNanos()
                        || !(method.equals(HttpMethod.POST)
                                && WORK.matcher(path).matches()))) {
            throw Refusal.overloaded();
        }
    }

    /**
     * Runs work that holds {@code bytes} in memory while it waits without a thread. Fails with 503 if too much is held.
     */
    public <T> CompletableFuture<T> holding(int bytes, Supplier<CompletableFuture<T>> work) {
        if (!room.tryAcquire(bytes)) {
            return CompletableFuture.failedFuture(Refusal.overloaded());
        }
        return CompletableFuture.completedFuture(work)
                .thenCompose(Supplier::get)
                .whenComplete((result, failure) -> room.release(bytes));
    }

    private synchronized long waited() {
        long now = nanos.getAsLong();
        if (!probeWaits && now - probedAt >= BETWEEN_PROBES) {
            probedAt = now;
            probeWaits = true;
            workers.execute(() -> probeWaits = false);
        }
        return probeWaits ? now - probedAt : 0;
    }
}
