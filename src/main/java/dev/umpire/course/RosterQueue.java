package dev.umpire.course;

import dev.umpire.platform.Refusal;
import jakarta.inject.Singleton;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/** Has a node work on one roster at a time: the largest takes half the default heap. Those that wait lie on disk. */
@Singleton
public final class RosterQueue {
    /** Each holds a worker thread. */
    private static final int MOST_WAITING = 12;

    private final Semaphore turn = new Semaphore(1, true);

    /** The work should read the file, too. Refuses with 503 when too many wait already. */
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
