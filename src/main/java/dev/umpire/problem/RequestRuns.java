package dev.umpire.problem;

import dev.umpire.judge.ProblemFault;
import dev.umpire.platform.Refusal;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Bounds the programs that this node starts for requests, rather than in jobs: those of games and of drills. */
@Singleton
public final class RequestRuns {
    /** Work that starts a program. */
    @FunctionalInterface
    public interface Work<T> {
        T call() throws ProblemFault, IOException, InterruptedException;
    }

    private static final Duration LONGEST_WAIT = Duration.ofSeconds(5);

    private final Semaphore turns = new Semaphore(2 * Runtime.getRuntime().availableProcessors(), true);

    /** Runs the work when a slot is free, or refuses with 503 after a timeout. */
    public <T> T inTurn(Work<T> work) throws ProblemFault, IOException, InterruptedException {
        if (!turns.tryAcquire(LONGEST_WAIT.toMillis(), TimeUnit.MILLISECONDS)) {
            throw Refusal.unavailable(
                    "The judge is busy. This cost you nothing: send it again in a moment.", Duration.ofSeconds(2));
        }
        try {
            return work.call();
        } finally {
            turns.release();
        }
    }
}
