package dev.umpire.run.process;

import static java.util.stream.Collectors.toSet;

import dev.umpire.run.idle.IdleListener;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.commons.lang3.SystemUtils;

/**
 * Counts the time in which a run is idle: none of its threads has a core or waits for one. So a busy machine does not
 * move it. Only Linux tells what threads do; elsewhere all time counts.
 */
public final class IdleClock {
    private static final Duration BETWEEN_POLLS = Duration.ofMillis(100);

    /** The most time that one poll accounts for, since a late poll says little about the time before it. */
    private static final Duration MOST_PER_POLL = BETWEEN_POLLS.multipliedBy(3);

    /** How long a run may wait for a core, beyond its CPU limit, before it is given up. */
    private static final Duration LONGEST_STARVATION = Duration.ofMinutes(10);

    private final Supplier<List<Path>> threads;
    private final Duration mostBusy;
    private final IdleListener listener = IdleListener.ofNewRun();
    private Map<Path, Proc.Turns> seen = Map.of();
    private long polledAt = System.nanoTime();
    private Duration idle = Duration.ZERO;
    private Duration busy = Duration.ZERO;

    /**
     * Starts the clock.
     *
     * @param threads lists the folders in /proc of the run's threads, and of those that work for it
     * @param cpuTime the most that they may use
     */
    public IdleClock(Supplier<List<Path>> threads, Duration cpuTime) {
        this.threads = threads;
        this.mostBusy = cpuTime.plus(LONGEST_STARVATION);
    }

    /** Polls the threads, and returns the idle time so far. It fails, as our fault, if the run is starved of cores. */
    public Duration read() throws IOException {
        Duration passed = Duration.ofNanos(System.nanoTime() - polledAt);
        if (passed.compareTo(BETWEEN_POLLS) >= 0) {
            polledAt += passed.toNanos();
            Duration known = passed.compareTo(MOST_PER_POLL) < 0 ? passed : MOST_PER_POLL;
            Duration unused = SystemUtils.IS_OS_LINUX ? idleWithin(known) : passed;
            idle = idle.plus(unused);
            busy = busy.plus(known.minus(unused));
        }
        if (busy.compareTo(mostBusy) > 0) {
            throw new IOException("The machine is too busy: a run has waited " + LONGEST_STARVATION.toMinutes()
                    + " minutes for a core");
        }
        return idle;
    }

    /**
     * The kernel books a wait for a core only when it ends, so the threads' states count too. They alone would not do:
     * threads that take turns can each be seen asleep.
     */
    private Duration idleWithin(Duration period) {
        Map<Path, Proc.Turns> now = new HashMap<>();
        threads.get().forEach(thread -> Proc.turns(thread).ifPresent(turns -> now.put(thread, turns)));
        long left = period.toNanos();
        for (Map.Entry<Path, Proc.Turns> thread : now.entrySet()) {
            Proc.Turns before = seen.get(thread.getKey());
            left -= Math.max(0, thread.getValue().runnableNanos() - (before == null ? 0 : before.runnableNanos()));
        }
        long asleep = now.values().stream().anyMatch(Proc.Turns::runnable) ? 0 : left;
        long unaccounted = Math.round(period.toNanos() * shareOfNewProcesses(now));
        seen = now;
        listener.polled(Duration.ofNanos(asleep), period);
        return Duration.ofNanos(Math.max(asleep, unaccounted));
    }

    /**
     * Short-lived processes can escape CPU accounting, so their time counts as idle; otherwise a chain of them would
     * have no limit. The new processes that are running now stand in for all since the last poll.
     */
    private double shareOfNewProcesses(Map<Path, Proc.Turns> now) {
        if (seen.isEmpty()) {
            return 0;
        }
        Set<Path> known = seen.keySet().stream().map(Path::getParent).collect(toSet());
        long uptime = Proc.uptimeMillis();
        return Math.min(
                1,
                now.entrySet().stream()
                        .filter(thread -> thread.getValue().runnable()
                                && !known.contains(thread.getKey().getParent()))
                        .mapToDouble(thread -> thread.getValue().shareOnACore(uptime))
                        .sum());
    }
}
