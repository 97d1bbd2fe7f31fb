package dev.umpire.course.roster;

import dev.umpire.platform.Refusal;
import jakarta.inject.Singleton;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/**
 * Lets a node import one roster at a time, since the largest takes half the default heap. Waiting files lie on disk.
 */
@Singleton
public final class RosterQueue {
    /** Each waiting import holds a worker thread. */
    private static final int MOST_WAITING = 12;

    private final Semaphore turn = new Semaphore(1, true);

    /** Runs the work, which should include reading the file. Refuses with 503 if the queue is full. */
    public <T> T inTurn(Supplier<T> work) {
        if (turn.getQueueLength() >= MOST_WAITING) {
            throw Refusal.overloaded();
        }
        turn.acquireUninterruptibly();
        try {
            return work.get();
        } finally {
            turn.release();
        }
    }
}
