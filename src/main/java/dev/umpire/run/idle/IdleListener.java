package dev.umpire.run.idle;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** Hears whether the runs that one thread makes are using a core. */
public final class IdleListener {
    /** Ends the listening. */
    @FunctionalInterface
    public interface Registration extends AutoCloseable {
        @Override
        void close();
    }

    private static final IdleListener NOBODY = new IdleListener(idle -> {});
    private static final ThreadLocal<IdleListener> CURRENT = ThreadLocal.withInitial(() -> NOBODY);

    /** A run is idle if it wanted no core for this much of the time between two polls. */
    private static final int IDLE_PERCENT = 80;

    /** Starting a sandbox or reading from a cold disk may look like sleep, so this much of it is overlooked. */
    private static final Duration OVERLOOKED = Duration.ofMillis(300);

    private final Consumer<Boolean> isIdle;
    private final AtomicLong sleptNanos = new AtomicLong();

    private IdleListener(Consumer<Boolean> isIdle) {
        this.isIdle = isIdle;
    }

    /** Tells {@code isIdle} of the calling thread's runs. */
    public static Registration register(Consumer<Boolean> isIdle) {
        CURRENT.set(new IdleListener(isIdle));
        return CURRENT::remove;
    }

    /** Returns the calling thread's listener. A run counts as busy until a poll finds it idle. */
    public static IdleListener ofNewRun() {
        IdleListener listener = CURRENT.get();
        listener.isIdle.accept(false);
        return listener;
    }

    /** Reports that the run was idle for so much of the last period. */
    public void polled(Duration idle, Duration period) {
        boolean slept = idle.toNanos() * 100 >= period.toNanos() * IDLE_PERCENT;
        isIdle.accept(slept && sleptNanos.addAndGet(idle.toNanos()) > OVERLOOKED.toNanos());
    }
}
