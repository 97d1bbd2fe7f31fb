package dev.umpire.cli.solve;

import dev.umpire.cli.terminal.Amounts;
import java.time.Duration;
import java.util.Optional;

/**
 * How a run of a student's {@link LocalProgram} ended.
 *
 * @param time by the wall clock
 * @param late whether it was stopped because its time was up
 */
record LocalRun(Duration time, int exitCode, long outputSize, long outputLimit, boolean late) {
    /** Java, like a shell, reports an end by a signal as this plus the signal's number. */
    private static final int SIGNALLED = 128;

    /** Says why the output should not be submitted, if there is a reason. */
    Optional<String> fault() {
        String after = " after " + Amounts.seconds(time) + ".";
        if (late) {
            return Optional.of("Your program was stopped" + after);
        }
        if (outputSize > outputLimit) {
            return Optional.of("Your program printed more than the limit of " + Amounts.bytes(outputLimit) + ".");
        }
        if (exitCode != 0) {
            return Optional.of("Your program ended with exit code " + exitCode + signal() + after);
        }
        return outputSize == 0
                ? Optional.of("Your program printed nothing. The answer goes to standard output.")
                : Optional.empty();
    }

    private String signal() {
        return switch (exitCode - SIGNALLED) {
            case 2 -> " (SIGINT: interrupted)";
            case 4 -> " (SIGILL: an illegal instruction)";
            case 6 -> " (SIGABRT: aborted, as by a failed assertion)";
            case 8 -> " (SIGFPE: an arithmetic error, such as a division by zero)";
            case 9 -> " (SIGKILL: killed, perhaps for lack of memory)";
            case 11 -> " (SIGSEGV: a bad memory access, or a stack overflow)";
            case 15 -> " (SIGTERM: terminated)";
            default -> "";
        };
    }
}
