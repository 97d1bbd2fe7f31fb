package dev.umpire.judge.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.judge.Bytes;
import dev.umpire.judge.CaseResult;
import dev.umpire.judge.Outcome;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.ProblemFault;
import dev.umpire.judge.ProgramJudge;
import dev.umpire.judge.Verdict;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.run.Ending;
import dev.umpire.run.Program;
import dev.umpire.run.build.BuildFailure;
import dev.umpire.run.build.Toolchain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Builds a program as a submission is built, and runs it on one input under the problem's limits. */
public final class SingleRun {
    /** The most bytes of the output that are kept. */
    public static final int SHOWN_BYTES = 64 << 10;

    /**
     * How the run went.
     *
     * @param verdict without a check, {@code AC} says only that the program ended normally
     * @param message the compiler's after a {@code CE}, or else what went wrong; null when nothing did
     * @param ending null after a {@code CE}
     */
    public record Result(
            Verdict verdict,
            @Nullable String message,
            String output,
            boolean isCut,
            @Nullable Ending ending) {}

    private SingleRun() {}

    /**
     * Works in the scratch folder {@code folder}. The problem must not be interactive.
     *
     * @param checks whether the package's checker judges the output. If not, the case's answer is never read.
     */
    public static Result of(
            ProgramTask task, StudentSource source, Toolchain sandboxed, TestCase testCase, boolean checks, Path folder)
            throws ProblemFault, IOException, InterruptedException {
        PackagePrograms programs = task.programs();
        Program program;
        try {
            program = source.build(programs.problem(), sandboxed, folder);
        } catch (BuildFailure failure) {
            return new Result(Verdict.CE, Outcome.readable(failure.forItsAuthor()), "", false, null);
        }
        CaseResult result = checks
                ? ProgramJudge.judge(programs, sandboxed.runner(), program, testCase, task.timeLimit(), folder)
                : ProgramJudge.run(programs, sandboxed.runner(), program, testCase, task.timeLimit(), folder);
        Path printed = folder.resolve(ProgramJudge.PRINTED);
        return new Result(
                result.verdict(),
                result.verdict() == Verdict.AC ? null : FailureMessage.of(result, task),
                Outcome.printable(Bytes.of(printed).head(SHOWN_BYTES, UTF_8).replace("\r\n", "\n")),
                Files.size(printed) > SHOWN_BYTES,
                result.ending());
    }
}
