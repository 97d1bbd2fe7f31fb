package dev.umpire.campus.call;

import dev.umpire.platform.Refusal;
import java.time.Duration;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;

/** Threads for requests that wait on another server, so that one which hangs takes no thread from everybody else. */
public final class CallThreads {
    private static final int THREADS = 8;
    private static final int MOST_WAITING = 4000;
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(15);

    private final ThreadPoolExecutor threads;
    private final String server;

    /** {@code server} is what the requests wait on, as a sentence would begin with it. */
    public CallThreads(String name, String server) {
        this.server = server;
        threads = new ThreadPoolExecutor(
                THREADS,
                THREADS,
                1,
                TimeUnit.MINUTES,
                new ArrayBlockingQueue<>(MOST_WAITING),
                BasicThreadFactory.builder()
                        .namingPattern(name + "-%d")
                        .daemon(true)
                        .build());
        threads.allowCoreThreadTimeOut(true);
    }

    /** Runs the work, or fails with 503 if it has waited too long for its turn. */
    public <T> CompletableFuture<T> run(Supplier<T> work) {
        long queued = System.nanoTime();
        return CompletableFuture.supplyAsync(
                () -> {
                    if (System.nanoTime() - queued > LONGEST_WAIT.toNanos()) {
                        throw Refusal.unavailable(server + " is slow to answer. Try again shortly.", LONGEST_WAIT);
                    }
                    return work.get();
                },
                threads);
    }
}
