package dev.umpire.judge;

import dev.umpire.problemformat.PackageLimits;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.run.Ending;
import dev.umpire.run.Limits;
import dev.umpire.run.Program;
import dev.umpire.run.Run;
import dev.umpire.run.process.InteractiveRun;
import dev.umpire.run.sandbox.Runner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;

/** Runs a solution on one case, within the problem's limits, and judges what it does. */
public final class ProgramJudge {
    /** The file in the scratch folder that then holds the output, unless the problem is interactive. */
    public static final String PRINTED = "printed";

    /** The wall-time limit stops a program that waits, and so uses no CPU time. */
    private static final int WALL_TIME_FACTOR = 2;

    private static final Duration WALL_TIME_SPARE = Duration.ofSeconds(3);

    private ProgramJudge() {}

    /** Works in the scratch folder {@code folder}. The runner is for the solution alone. */
    public static CaseResult judge(
            PackagePrograms programs,
            Runner runner,
            Program solution,
            TestCase testCase,
            Duration timeLimit,
            Path folder)
            throws ProblemFault, IOException, InterruptedException {
        if (programs.problem().type().interactive()) {
            return interact(programs, runner, runOf(programs, solution, testCase, timeLimit, folder), testCase, folder);
        }
        CaseResult ran = run(programs, runner, solution, testCase, timeLimit, folder);
        if (ran.verdict() != Verdict.AC) {
            return ran;
        }
        Bytes printed = Bytes.of(folder.resolve(PRINTED));
        return new CaseResult(
                OutputJudge.judgePrinted(programs, testCase, printed, solution, folder), ran.time(), ran.ending());
    }

    /** Runs a solution that is not interactive, and accepts it if it ends normally, whatever it prints. */
    public static CaseResult run(
            PackagePrograms programs,
            Runner runner,
            Program solution,
            TestCase testCase,
            Duration timeLimit,
            Path folder)
            throws IOException, InterruptedException {
        Ending ending = runner.run(runOf(programs, solution, testCase, timeLimit, folder));
        if (ending.exitedWith(0)) {
            return new CaseResult(Outcome.ACCEPTED, ending.cpuTime(), ending);
        }
        // A sandbox that cannot open the input ends as a failing program does.
        if (!Files.isRegularFile(testCase.input())) {
            throw new NoSuchFileException(testCase.input().toString());
        }
        return failure(solution, ending);
    }

    private static Run runOf(
            PackagePrograms programs, Program solution, TestCase testCase, Duration timeLimit, Path folder) {
        PackageLimits allowed = programs.problem().limits();
        Limits limits = new Limits(
                timeLimit,
                timeLimit.multipliedBy(WALL_TIME_FACTOR).plus(WALL_TIME_SPARE),
                allowed.memoryBytes(),
                allowed.outputBytes());
        return new Run(
                        solution.withArguments(testCase.arguments().solution()),
                        programs.problem().type().interactive() ? null : testCase.input(),
                        folder.resolve(PRINTED),
                        limits)
                .withExtras(testCase.files());
    }

    /**
     * The first that applies decides: the validator's fault, its early rejection, the solution's failure, its verdict.
     */
    private static CaseResult interact(
            PackagePrograms programs, Runner runner, Run solution, TestCase testCase, Path folder)
            throws ProblemFault, IOException, InterruptedException {
        String name = programs.problem().validators().output().get(0);
        ValidatorCall call = new ValidatorCall(programs, name, testCase, folder);
        // The validator's clock also runs while the solution thinks.
        Run validator =
                call.on(null, solution.program()).waitingAlso(solution.limits().wallTime());
        InteractiveRun dialogue =
                InteractiveRun.hold(programs.runner(), validator, runner, solution, call.rejections());
        Outcome outcome = call.outcome(dialogue.validator());
        Ending ending = dialogue.solution();
        if (ending == null) {
            return new CaseResult(outcome, Duration.ZERO);
        }
        return ending.exitedWith(0)
                ? new CaseResult(outcome, ending.cpuTime(), ending)
                : failure(solution.program(), ending);
    }

    private static CaseResult failure(Program solution, Ending ending) {
        Verdict verdict = switch (ending.cause()) {
            case EXITED -> solution.tools().saysOutOfMemory(ending.errors()) ? Verdict.MLE : Verdict.RTE;
            case CPU_TIME, WALL_TIME -> Verdict.TLE;
            case MEMORY -> Verdict.MLE;
            case OUTPUT -> Verdict.OLE;
        };
        return new CaseResult(
                new Outcome(verdict, null, Outcome.readable("It " + ending.description())),
                ending.timedOut() ? ending.limits().cpuTime() : ending.cpuTime(),
                ending);
    }
}
