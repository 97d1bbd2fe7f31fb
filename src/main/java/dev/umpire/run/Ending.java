package dev.umpire.run;

import java.time.Duration;

/**
 * How a run ended.
 *
 * @param code the exit code, or 128 plus the number of the signal; meaningful only for {@link Cause#EXITED}
 * @param errors the start and the end of its standard error
 * @param cpuTime of all its processes
 * @param memoryBytes at its peak, as far as that was seen
 */
public record Ending(Cause cause, int code, String errors, Duration cpuTime, long memoryBytes, Limits limits) {
    /** The exit code after SIGKILL, which a program is unlikely to send itself. */
    public static final int KILLED = 137;

    /** Stands for the middle of a long standard error, which is not kept. */
    public static final String GAP = "\n...\n";

    /** The program ended by itself, or passed the named limit. */
    public enum Cause {
        EXITED,
        CPU_TIME,
        WALL_TIME,
        MEMORY,
        OUTPUT
    }

    public boolean exitedWith(int expected) {
        return cause == Cause.EXITED && code == expected;
    }

    public boolean timedOut() {
        return cause == Cause.CPU_TIME || cause == Cause.WALL_TIME;
    }

    /** Completes a sentence that starts with the program's name. */
    public String description() {
        return switch (cause) {
            case EXITED -> "exited with code " + code + (errors.isBlank() ? "" : ": " + errors.strip());
            case CPU_TIME -> "used more than " + limits.cpuTime().toMillis() / 1000.0 + " s of CPU time";
            case WALL_TIME -> "was stopped after " + limits.wallTime().toMillis() / 1000.0 + " s";
            case MEMORY -> "used more than " + (limits.memoryBytes() >> 20) + " MiB of memory";
            case OUTPUT -> "wrote more than " + limits.outputBytes() + " bytes";
        };
    }
}
