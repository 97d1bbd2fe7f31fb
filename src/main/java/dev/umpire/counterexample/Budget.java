package dev.umpire.counterexample;

import java.time.Duration;
import java.util.concurrent.locks.Lock;

/**
 * How long a search may work.
 *
 * @param time leaves out the pauses
 * @param smallInputs how many the program may pass before the search gives up
 * @param pause is called before each run of a program
 */
public record Budget(Duration time, int smallInputs, Pause pause) {
    /** Lets more urgent work go first. */
    @FunctionalInterface
    public interface Pause {
        void whileBusy() throws InterruptedException;

        /** Waits for another search, which is no work of this one's either. */
        default void untilLocked(Lock lock) throws InterruptedException {
            lock.lockInterruptibly();
        }
    }
}
