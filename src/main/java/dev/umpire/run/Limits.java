package dev.umpire.run;

import java.time.Duration;

/**
 * What one run may use, over all its processes.
 *
 * @param wallTime on the {@code IdleClock}, which stands while the run has a core or waits for one
 * @param outputBytes standard output and standard error together; also the largest file
 */
public record Limits(Duration cpuTime, Duration wallTime, long memoryBytes, long outputBytes) {
    /** The most processes and threads that a run may have together. */
    public static final int PROCESSES = 256;

    /** The total size of the files that a sandboxed run may write. */
    public static final long DISK_BYTES = 256 << 20;

    /** Limits for a program whose speed is not being judged. */
    public static Limits of(Duration time, long memoryBytes, long outputBytes) {
        return new Limits(time, time, memoryBytes, outputBytes);
    }

    /** Returns the first limit that the run has exceeded, or {@link Ending.Cause#EXITED} for none. */
    public Ending.Cause passedBy(Usage usage, long writtenBytes, Duration idleFor) {
        if (usage.memoryBytes() > memoryBytes) {
            return Ending.Cause.MEMORY;
        }
        if (writtenBytes > outputBytes) {
            return Ending.Cause.OUTPUT;
        }
        if (usage.cpuTime().compareTo(cpuTime) > 0) {
            return Ending.Cause.CPU_TIME;
        }
        return idleFor.compareTo(wallTime) > 0 ? Ending.Cause.WALL_TIME : Ending.Cause.EXITED;
    }
}
