package dev.umpire.counterexample;

import dev.umpire.problemformat.testdata.TestCase;
import java.io.IOException;
import java.nio.file.Files;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;

/** Counts the time that a search works, and leaves out what it waits. */
final class WorkClock {
    /** A stretch of a search. */
    @FunctionalInterface
    interface Work {
        void run() throws IOException, InterruptedException;
    }

    /** The share of the budget that may go, on top of it, to confirming a counterexample and naming the mistake. */
    private static final double TO_FINISH = 1 / 3.0;

    /** Editing an input takes some twenty times its size, so one search at a time has one larger than this. */
    private static final int LARGE_BYTES = 1 << 20;

    private static final Lock LARGE_INPUT = new ReentrantLock(true);

    final Budget budget;

    private long started = System.nanoTime();
    private long lastNanos;

    WorkClock(Budget budget) {
        this.budget = budget;
        this.lastNanos = budget.time().toNanos();
    }

    void pause() throws InterruptedException {
        uncounted(budget.pause());
    }

    private void uncounted(Budget.Pause waiting) throws InterruptedException {
        long before = System.nanoTime();
        waiting.whileBusy();
        started += System.nanoTime() - before;
    }

    /** Does work on an input, and waits for its turn if that is large. */
    void takingTurnsFor(TestCase input, Work work) throws IOException, InterruptedException {
        Lock lock = Files.size(input.input()) > LARGE_BYTES ? LARGE_INPUT : new ReentrantLock();
        uncounted(() -> budget.pause().untilLocked(lock));
        try {
            work.run();
        } finally {
            lock.unlock();
        }
    }

    /** Becomes true when this share of the budget has passed from now, or the whole budget is spent. */
    BooleanSupplier after(double share) {
        long end = nanosAfter(share);
        return () -> System.nanoTime() - started >= end;
    }

    /** Cuts what is left of the budget down to this share of it. */
    void endAfter(double share) {
        lastNanos = nanosAfter(share);
    }

    private long nanosAfter(double share) {
        return Math.min(
                lastNanos,
                System.nanoTime() - started + (long) (share * budget.time().toNanos()));
    }

    /** Pauses, and tells whether there is time for one of the last runs. */
    boolean mayFinish() throws InterruptedException {
        pause();
        return System.nanoTime() - started < (1 + TO_FINISH) * budget.time().toNanos();
    }
}
