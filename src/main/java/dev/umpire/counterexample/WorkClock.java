package dev.umpire.counterexample;

import java.util.function.BooleanSupplier;

/** Counts the time that a search works, and leaves out its pauses. */
final class WorkClock {
    final Budget budget;

    private long started = System.nanoTime();

    WorkClock(Budget budget) {
        this.budget = budget;
    }

    void pause() throws InterruptedException {
        long before = System.nanoTime();
        budget.pause().whileBusy();
        started += System.nanoTime() - before;
    }

    /** Becomes true when this share of the budget has passed from now, or the whole budget is spent. */
    BooleanSupplier after(double share) {
        long whole = budget.time().toNanos();
        long end = Math.min(whole, System.nanoTime() - started + (long) (share * whole));
        return () -> System.nanoTime() - started >= end;
    }
}
