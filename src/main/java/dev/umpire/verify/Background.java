package dev.umpire.verify;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** One step of a check that goes on beside the others, because it would leave all but one core idle. */
final class Background<T> implements AutoCloseable {
    private final ExecutorService thread = Executors.newSingleThreadExecutor();
    private final Future<T> result;

    Background(Callable<T> step) {
        this.result = thread.submit(step);
    }

    boolean isDone() {
        return result.isDone();
    }

    /** Waits for the step, and throws what it threw. */
    T get() throws InterruptedException {
        try {
            return result.get();
        } catch (ExecutionException e) {
            throw ExceptionUtils.asRuntimeException(requireNonNull(e.getCause()));
        }
    }

    /** Stops the step if it has not ended, so that it no longer uses the check's folder. */
    @Override
    public void close() {
        thread.shutdownNow();
        try {
            thread.awaitTermination(1, TimeUnit.MINUTES);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
