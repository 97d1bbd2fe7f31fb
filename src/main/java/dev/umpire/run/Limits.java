package dev.umpire.run;

import java.time.Duration;

/**
 * What one run may use, over all its processes.
 *
 * @param wallTime on the {@code IdleClock}, which stands while the run has a core or waits for one
 * @param outputBytes standard output and standard error together; also the largest file
 */
public record Limits(Duration cpuTime, Duration wallTime, long memoryBytes, long outputBytes) {
    /** Processes and threads together. */
    public static final int PROCESSES = 256;

    /** All the files that a run in the sandbox writes. */
    public static final long DISK_BYTES = 256 << 20;

    /** For a program whose speed is not being judged. */
    public static Limits of(Duration time, long memoryBytes, long outputBytes) {
        return new Limits(time, time, memoryBytes, outputBytes);
    }

    /** The first that a run has passed; {@link Ending.Cause#EXITED} for none. */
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
