package dev.umpire.run.process;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * How a runner wants one run started.
 *
 * @param command leaves its {@code Usage} in the file {@link #USAGE}, if it can
 * @param input the file for the command's standard input; null when there is none or the command opens it itself
 * @param cgroup the one that the command joins, if any
 */
public record Launch(
        ProcessBuilder command,
        @Nullable Path input,
        @Nullable Cgroup cgroup) {
    public static final String USAGE = "usage";

    /** The file in which a command may leave the contents of the run's writable folder, as a tar archive. */
    public static final String RESULTS = "results.tar";

    /** Where a sandbox has the file system that its programs know as /dev/shm. They cannot move or replace it. */
    public static final String SHARED_MEMORY = "/box/shm";
}
