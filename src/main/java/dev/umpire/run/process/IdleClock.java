package dev.umpire.run.process;

import static java.util.stream.Collectors.toSet;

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
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(100);

    /** A look that comes late says little about the time before it. */
    private static final Duration MOST_PER_LOOK = BETWEEN_LOOKS.multipliedBy(3);

    /** Of time in which a run neither got on nor was idle, beyond what its CPU limit explains. */
    private static final Duration PATIENCE = Duration.ofMinutes(10);

    private final Supplier<List<Path>> threads;
    private final Duration mostBusy;
    private Map<Path, Proc.Turns> seen = Map.of();
    private long lookedAt = System.nanoTime();
    private Duration idle = Duration.ZERO;
    private Duration busy = Duration.ZERO;

    /**
     * It starts now.
     *
     * @param threads lists the folders in /proc of the run's threads, and of those that work for it
     * @param cpuTime the most that they may use
     */
    public IdleClock(Supplier<List<Path>> threads, Duration cpuTime) {
        this.threads = threads;
        this.mostBusy = cpuTime.plus(PATIENCE);
    }

    /** Call it often. A run that hardly ever gets a core is given up as our fault. */
    public Duration read() throws IOException {
        Duration passed = Duration.ofNanos(System.nanoTime() - lookedAt);
        if (passed.compareTo(BETWEEN_LOOKS) >= 0) {
            lookedAt += passed.toNanos();
            Duration known = passed.compareTo(MOST_PER_LOOK) < 0 ? passed : MOST_PER_LOOK;
            Duration unused = SystemUtils.IS_OS_LINUX ? idleWithin(known) : passed;
            idle = idle.plus(unused);
            busy = busy.plus(known.minus(unused));
        }
        if (busy.compareTo(mostBusy) > 0) {
            throw new IOException(
                    "The machine is too busy: a run has waited " + PATIENCE.toMinutes() + " minutes for a core");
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
        return Duration.ofNanos(Math.max(asleep, unaccounted));
    }

    /**
     * The CPU time of short-lived processes can escape every account, so it counts here, or a relay of them would have
     * no limit. Those that are at work now stand for all since the last look.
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
