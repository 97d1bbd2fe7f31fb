package dev.umpire.judge;

import dev.umpire.problemformat.PackageLimits;
import dev.umpire.problemformat.TestCase;
import dev.umpire.run.Dialogue;
import dev.umpire.run.Ending;
import dev.umpire.run.Limits;
import dev.umpire.run.Program;
import dev.umpire.run.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;

/** Runs a solution on one case, within the problem's limits, and judges what it does. */
public final class ProgramJudge {
    /** A program that waits uses no CPU time, and one on a busy machine gets only a share of the clock's. */
    private static final int WALL_TIME_FACTOR = 2;

    private static final Duration WALL_TIME_SPARE = Duration.ofSeconds(3);

    private ProgramJudge() {}

    /** Works in the scratch folder {@code folder}. */
    public static CaseResult judge(
            PackagePrograms programs, Program solution, TestCase testCase, Duration timeLimit, Path folder)
            throws ProblemFault, IOException, InterruptedException {
        PackageLimits allowed = programs.problem().limits();
        Limits limits = new Limits(
                timeLimit,
                timeLimit.multipliedBy(WALL_TIME_FACTOR).plus(WALL_TIME_SPARE),
                allowed.memoryBytes(),
                allowed.outputBytes());
        boolean interactive = programs.problem().type().interactive();
        Run run = new Run(
                        solution.withArguments(testCase.arguments().solution()),
                        interactive ? null : testCase.input(),
                        folder.resolve("printed"),
                        limits)
                .withExtras(testCase.files());
        if (interactive) {
            return interact(programs, run, testCase, folder);
        }
        Ending ending = programs.runner().run(run);
        return ending.exitedWith(0)
                ? new CaseResult(
                        OutputJudge.judgePrinted(programs, testCase, Bytes.of(run.output()), folder), ending.cpuTime())
                : failure(ending);
    }

    /** In order: a fault of the validator; its rejection, if that came first; the solution's failure; its verdict. */
    private static CaseResult interact(PackagePrograms programs, Run solution, TestCase testCase, Path folder)
            throws ProblemFault, IOException, InterruptedException {
        String name = programs.problem().validators().output().get(0);
        ValidatorCall call = new ValidatorCall(programs, name, testCase, folder);
        // The validator's clock also runs while the solution thinks.
        Run validator = call.on(null).waitingAlso(solution.limits().wallTime());
        Dialogue dialogue = Dialogue.hold(programs.runner(), validator, solution, PackagePrograms.REJECTS);
        Outcome outcome = call.outcome(dialogue.validator());
        Ending ending = dialogue.solution();
        if (ending == null) {
            return new CaseResult(outcome, Duration.ZERO);
        }
        return ending.exitedWith(0) ? new CaseResult(outcome, ending.cpuTime()) : failure(ending);
    }

    private static CaseResult failure(Ending ending) {
        Verdict verdict = switch (ending.cause()) {
            case EXITED -> Verdict.RTE;
            case CPU_TIME, WALL_TIME -> Verdict.TLE;
            case MEMORY -> Verdict.MLE;
            case OUTPUT -> Verdict.OLE;
        };
        return new CaseResult(
                new Outcome(verdict, null, Outcome.readable("It " + ending.description())),
                ending.timedOut() ? ending.limits().cpuTime() : ending.cpuTime(),
                ending.cause() == Ending.Cause.WALL_TIME);
    }
}
