package dev.umpire.run;

import java.time.Duration;

/**
 * What one run may use, over all its processes.
 *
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
}
