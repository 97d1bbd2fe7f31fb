package dev.umpire.judge;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Does the same work for many items, on as many threads as there are cores. */
public final class Parallel {
    /** The work for one item. */
    @FunctionalInterface
    public interface Work<T> {
        void doFor(T item) throws IOException, InterruptedException;
    }

    private Parallel() {}

    /** Starts the items in order. After a failure or an interrupt, it returns only once every thread has stopped. */
    public static <T> void forEach(List<T> items, Work<T> work) throws IOException, InterruptedException {
        ExecutorService threads =
                Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try {
            List<Future<Boolean>> started = items.stream()
                    .map(item -> threads.submit(() -> {
                        work.doFor(item);
                        return true;
                    }))
                    .toList();
            for (Future<Boolean> future : started) {
                future.get();
            }
        } catch (ExecutionException e) {
            throw ExceptionUtils.asRuntimeException(requireNonNull(e.getCause()));
        } finally {
            threads.shutdownNow();
            threads.awaitTermination(1, TimeUnit.MINUTES);
        }
    }
}
