package dev.umpire.judge.source;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.umpire.judge.CaseResult;
import dev.umpire.problemformat.Numbers;
import dev.umpire.problemformat.PackageLimits;
import dev.umpire.run.Ending;

/** Says in a sentence how a program failed on a case that its author may see. */
public final class FailureMessage {
    private FailureMessage() {}

    public static String of(CaseResult result, ProgramTask task) {
        PackageLimits limits = task.programs().problem().limits();
        Ending ending = result.ending();
        return switch (result.verdict()) {
            case TLE ->
                result.stalled()
                        ? "It waited and never ended. Does it read more than there is, or forget to flush?"
                        : "It used more than " + Numbers.seconds(task.timeLimit()) + " of CPU time.";
            case MLE -> "It needed more than " + (limits.memoryBytes() >> 20) + " MiB of memory.";
            case OLE -> "It printed more than " + (limits.outputBytes() >> 20) + " MiB, standard error included.";
            case RTE -> "It " + exit(requireNonNull(ending).code()) + ".";
            default -> requireNonNullElse(result.outcome().message(), "Its output is wrong.");
        };
    }

    private static String exit(int code) {
        return switch (code - 128) {
            case 6 -> "was aborted (SIGABRT), as by an exception or a failed assertion";
            case 8 -> "divided by zero (SIGFPE)";
            case 11 -> "touched memory that is not its own, or declared an array far past the memory limit (SIGSEGV)";
            default -> "exited with code " + code;
        };
    }
}
