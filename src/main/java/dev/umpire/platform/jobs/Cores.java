package dev.umpire.platform.jobs;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/**
 * Shares this node's cores among the jobs that run students' programs. A job holds one, and lends it to the next job for as
 * long as its program sleeps. No job starts while all cores are in use.
 */
final class Cores {
    /** A sleeping program keeps its memory, so only so many may sleep for each core. */
    private static final int SLEEPERS_PER_CORE = 2;

    private final int count;
    private final Runnable onLent;

    /** Whether the job on each thread is idle. */
    private final Map<Thread, AtomicBoolean> jobs = new ConcurrentHashMap<>();

    Cores(int count, Runnable onLent) {
        this.count = count;
        this.onLent = onLent;
    }

    /** The most jobs that may be under way at once. */
    int threads() {
        return count * (1 + SLEEPERS_PER_CORE);
    }

    /** How many more jobs may start, when so many of the {@link #threads} have none. */
    int free(int unusedThreads) {
        int taken = threads() - unusedThreads;
        int idle = (int) jobs.values().stream().filter(AtomicBoolean::get).count();
        return Math.max(0, Math.min(unusedThreads, count - taken + idle));
    }

    /** Does a job's work on the calling thread. */
    <T> T hold(Machine machine, Supplier<T> work) {
        AtomicBoolean idle = new AtomicBoolean();
        jobs.put(Thread.currentThread(), idle);
        try {
            return machine.watch(now -> set(idle, now), work);
        } finally {
            jobs.remove(Thread.currentThread());
        }
    }

    /** Lends the core of the calling thread's job, if it has one. */
    void release() {
        AtomicBoolean idle = jobs.get(Thread.currentThread());
        if (idle != null) {
            set(idle, true);
        }
    }

    private void set(AtomicBoolean idle, boolean now) {
        if (!idle.getAndSet(now) && now) {
            onLent.run();
        }
    }
}
