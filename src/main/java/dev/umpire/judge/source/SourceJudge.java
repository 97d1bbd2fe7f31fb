package dev.umpire.judge.source;

import dev.umpire.judge.CaseResult;
import dev.umpire.judge.Outcome;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.ProblemFault;
import dev.umpire.judge.ProgramJudge;
import dev.umpire.judge.ValidatorSeries;
import dev.umpire.judge.Verdict;
import dev.umpire.judge.files.ProgramFiles;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.problemformat.testdata.TestData;
import dev.umpire.run.Ending;
import dev.umpire.run.Program;
import dev.umpire.run.build.BuildFailure;
import dev.umpire.run.build.Toolchain;
import dev.umpire.run.sandbox.Runner;
import dev.umpire.run.sandbox.Sandbox;
import dev.umpire.run.sandbox.SharedSandbox;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Judges one program on a problem's test data. */
public final class SourceJudge {
    /** Times vary from run to run, so a case that exceeds the limit by no more than this is run again. */
    private static final int NEAR_MISS_PERCENT = 20;

    private static final int LONGEST_DETAIL = 600;

    private final ProgramTask task;
    private final PackagePrograms programs;
    private final Program program;
    private final Runner runner;
    private final Path folder;
    private final Consumer<ProgramReport> progress;
    private final List<ProgramReport.Line> lines = new ArrayList<>();
    private final int total;
    private @Nullable ProblemFault fault;

    private SourceJudge(
            ProgramTask task,
            PackagePrograms programs,
            Program program,
            Runner runner,
            Path folder,
            Consumer<ProgramReport> progress) {
        this.task = task;
        this.programs = programs;
        this.program = program;
        this.runner = runner;
        this.folder = folder;
        this.progress = progress;
        this.total = (int) task.cases().cases().count();
    }

    /**
     * Works in the scratch folder {@code folder}. An exception is never the program's fault.
     *
     * @param sandboxed whose runner is the {@link Sandbox}
     * @param progress hears of the build's end, and of each case
     */
    public static ProgramResult judge(
            ProgramTask task, StudentSource source, Toolchain sandboxed, Path folder, Consumer<ProgramReport> progress)
            throws ProblemFault, IOException, InterruptedException {
        Program program;
        try {
            program = source.build(task.programs().problem(), sandboxed, folder);
        } catch (BuildFailure failure) {
            String said = Outcome.readable(failure.forItsAuthor());
            return ProgramResult.of(
                    new Outcome(Verdict.CE, said, null),
                    task.programs().problem().parts(),
                    said);
        }
        try (SharedSandbox series = new SharedSandbox((Sandbox) sandboxed.runner(), folder);
                ValidatorSeries validators = new ValidatorSeries(task.programs(), folder)) {
            ProgramResult result =
                    new SourceJudge(task, validators.programs(), program, series, folder, progress).judge();
            String start = program.start();
            return start != null && ProgramFiles.isZip(source.text()) ? result.startedAt(start) : result;
        }
    }

    private ProgramResult judge() throws ProblemFault, IOException, InterruptedException {
        progress.accept(report());
        PartScores scores = PartScores.judge(task.programs().problem(), task.cases(), this::judgeCase);
        if (fault != null) {
            throw fault;
        }
        return new ProgramResult(
                scores.headline().map(this::outcome).orElse(Outcome.ACCEPTED), scores.parts(), report());
    }

    private ProgramReport report() {
        return new ProgramReport(
                null, List.copyOf(lines), total, task.timeLimit().toMillis());
    }

    private Outcome judgeCase(TestCase testCase) throws IOException, InterruptedException {
        if (fault == null) {
            try {
                CaseResult result = run(testCase);
                addToItsGroup(line(testCase, result));
                progress.accept(report());
                return result.outcome();
            } catch (ProblemFault ofTheValidator) {
                fault = ofTheValidator;
            }
        }
        return Outcome.judgeError(fault.reason());
    }

    /** A group's cases need not run together, but they are shown together, and numbered as they are shown. */
    private void addToItsGroup(ProgramReport.Line line) {
        int last = lines.size() - 1;
        while (last >= 0 && !lines.get(last).group().equals(line.group())) {
            last--;
        }
        lines.add(last < 0 ? lines.size() : last + 1, line);
    }

    private CaseResult run(TestCase testCase) throws ProblemFault, IOException, InterruptedException {
        Duration limit = task.timeLimit();
        Duration allowed = limit.multipliedBy(100 + NEAR_MISS_PERCENT).dividedBy(100);
        CaseResult result = ProgramJudge.judge(programs, runner, program, testCase, allowed, folder);
        if (result.verdict() != Verdict.TLE && result.time().compareTo(limit) > 0) {
            result = ProgramJudge.judge(programs, runner, program, testCase, allowed, folder);
        }
        return result.under(limit);
    }

    private ProgramReport.Line line(TestCase testCase, CaseResult result) throws IOException {
        Ending ending = result.ending();
        boolean shown = result.verdict() != Verdict.AC && testCase.name().startsWith(TestData.SAMPLE + "/");
        Outcome outcome = result.outcome();
        return new ProgramReport.Line(
                testCase.name(),
                StringUtils.substringBeforeLast(testCase.name(), "/"),
                result.verdict(),
                (ending == null ? result.time() : ending.cpuTime()).toMillis(),
                ending == null ? 0 : ending.memoryBytes(),
                StringUtils.abbreviate(
                        outcome.staffMessage() == null ? outcome.message() : outcome.staffMessage(), LONGEST_DETAIL),
                shown ? SampleFailure.of(task, testCase, result, folder.resolve(ProgramJudge.PRINTED)) : null);
    }

    /** The message names the failed case, or a sample with the same verdict, about which it can say more. */
    private Outcome outcome(PartScores.Failure headline) {
        Verdict verdict = headline.verdict();
        for (int i = 0; i < lines.size(); i++) {
            ProgramReport.Line line = lines.get(i);
            if (line.verdict() == verdict
                    && (line.sample() || line.name().equals(headline.testCase().name()))) {
                ProgramReport.Failure failure = line.failure();
                String message = failure == null
                        ? "It fails on case " + (i + 1) + ", which is secret."
                        : "It fails on sample " + (i + 1) + ". " + failure.message();
                return new Outcome(verdict, message, line.name() + ": " + verdict.name());
            }
        }
        return new Outcome(verdict, null, null);
    }
}
