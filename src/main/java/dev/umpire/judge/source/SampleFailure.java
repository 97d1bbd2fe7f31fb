package dev.umpire.judge.source;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.umpire.compare.ComparisonRules;
import dev.umpire.compare.Difference;
import dev.umpire.judge.Bytes;
import dev.umpire.judge.CaseResult;
import dev.umpire.judge.Excerpt;
import dev.umpire.judge.Outcome;
import dev.umpire.judge.OutputJudge;
import dev.umpire.judge.Verdict;
import dev.umpire.problemformat.Numbers;
import dev.umpire.problemformat.PackageLimits;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.run.Ending;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** Says what went wrong on a sample, all of which is public. */
final class SampleFailure {
    private static final int FIRST_LINES = 8;

    private SampleFailure() {}

    static ProgramReport.Failure of(ProgramTask task, TestCase sample, CaseResult result, Path printed)
            throws IOException {
        ProblemPackage problem = task.programs().problem();
        Ending ending = result.ending();
        String errors = ending == null ? "" : Outcome.readable(ending.errors());
        String message = message(result, task);
        if (problem.type().interactive()) {
            return new ProgramReport.Failure(message, errors, null, null, null);
        }
        Bytes output = Bytes.of(printed).decoded();
        Bytes answer = Bytes.of(sample.answer());
        Excerpt input = Excerpt.start(Bytes.of(sample.input()), FIRST_LINES);
        Optional<Difference> difference = result.verdict() == Verdict.WA
                        && problem.validators().output().isEmpty()
                ? OutputJudge.firstDifference(
                        answer, output, ComparisonRules.parse(sample.arguments().output()))
                : Optional.empty();
        if (difference.isEmpty()) {
            return new ProgramReport.Failure(
                    message, errors, input, Excerpt.start(output, FIRST_LINES), Excerpt.start(answer, FIRST_LINES));
        }
        return new ProgramReport.Failure(
                message,
                errors,
                input,
                Excerpt.at(output, difference.get()),
                Excerpt.inAnswer(answer, difference.get()));
    }

    static String message(CaseResult result, ProgramTask task) {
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
