package dev.umpire.grading.counterexample;

import dev.umpire.counterexample.Budget;
import dev.umpire.platform.jobs.VerdictsFirst;
import java.time.Duration;
import java.util.concurrent.locks.Lock;

/** Pauses one search for verdicts, and measures the time that it has worked. */
final class SearchTimer implements Budget.Pause {
    private final VerdictsFirst verdicts;
    private long startedNanos;
    private long pausedNanos;
    private boolean isStarted;

    SearchTimer(VerdictsFirst verdicts) {
        this.verdicts = verdicts;
    }

    /** What came before is preparation that the whole class shares, and is charged to nobody. */
    synchronized void start() {
        isStarted = true;
        startedNanos = System.nanoTime();
        pausedNanos = 0;
    }

    @Override
    public synchronized void whileBusy() throws InterruptedException {
        long before = System.nanoTime();
        verdicts.awaitNone();
        pausedNanos += System.nanoTime() - before;
    }

    @Override
    public synchronized void untilLocked(Lock lock) throws InterruptedException {
        long before = System.nanoTime();
        lock.lockInterruptibly();
        pausedNanos += System.nanoTime() - before;
    }

    synchronized Duration used() {
        return isStarted ? Duration.ofNanos(System.nanoTime() - startedNanos - pausedNanos) : Duration.ZERO;
    }
}
