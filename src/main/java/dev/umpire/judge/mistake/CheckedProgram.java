package dev.umpire.judge.mistake;

import dev.umpire.judge.source.StudentSource;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.run.Ending;
import dev.umpire.run.Limits;
import dev.umpire.run.Program;
import dev.umpire.run.Run;
import dev.umpire.run.build.BuildFailure;
import dev.umpire.run.build.Toolchain;
import dev.umpire.run.fault.CheckedBuild;
import dev.umpire.run.fault.Fault;
import dev.umpire.run.fault.FaultReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.ObjectUtils;
import org.jspecify.annotations.Nullable;

/** A student's program in its {@link CheckedBuild}, which is made when it is first run. */
final class CheckedProgram {
    /** What a run reported, in order, and how it ended. */
    record Findings(List<Crash> faults, Ending ending, Path printed) {
        Optional<Crash> first(Set<Fault> kinds) {
            return faults.stream().filter(fault -> kinds.contains(fault.kind())).findFirst();
        }
    }

    /** Room for a full stack and for unwinding it, on top of the usual limit. */
    private static final long STACK_BYTES = 512 << 20;

    private static final int SLOWDOWN = 10;
    private static final Duration LEAST_TIME = Duration.ofSeconds(2);
    private static final Duration MOST_TIME = Duration.ofSeconds(4);

    private final ProblemPackage problem;
    private final StudentSource source;
    private final Toolchain toolchain;
    private final boolean alone;
    private final Pace pace;
    private final Path folder;
    private boolean triedToBuild;
    private @Nullable Program program;
    private @Nullable SourceLines lines;

    CheckedProgram(
            ProblemPackage problem, StudentSource source, Toolchain sandboxed, boolean alone, Pace pace, Path folder) {
        this.pace = pace;
        this.problem = problem;
        this.source = source;
        this.toolchain = sandboxed.inBackground();
        this.alone = alone;
        this.folder = folder;
    }

    SourceLines lines() throws IOException {
        if (lines == null) {
            lines = SourceLines.of(source.texts(problem, alone));
        }
        return lines;
    }

    Crash placed(FaultReport report) throws IOException {
        return lines().place(report);
    }

    /** Repeats a trial. It is empty if there is no checked build or no time, or the trial was a dialogue. */
    Optional<Findings> run(Trial trial) throws IOException, InterruptedException {
        Ending usual = trial.result().ending();
        Program built = usual == null || problem.type().interactive() || !pace.mayRun() ? null : built();
        if (usual == null || built == null) {
            return Optional.empty();
        }
        Duration time = ObjectUtils.min(
                MOST_TIME, usual.cpuTime().multipliedBy(SLOWDOWN).plus(LEAST_TIME));
        TestCase testCase = trial.testCase();
        Run run = new Run(
                        built.withArguments(testCase.arguments().solution()),
                        testCase.input(),
                        Files.createTempFile(folder, "checked", ".out"),
                        Limits.of(
                                time,
                                usual.limits().memoryBytes() + STACK_BYTES,
                                usual.limits().outputBytes()))
                .withExtras(testCase.files());
        Ending ending = toolchain.runner().run(run);
        List<Crash> faults = new ArrayList<>();
        for (FaultReport report : CheckedBuild.reportsIn(ending)) {
            faults.add(placed(report));
        }
        return Optional.of(new Findings(faults, ending, run.output()));
    }

    private @Nullable Program built() throws IOException, InterruptedException {
        if (!triedToBuild && source.language().checkedBuild().isPresent()) {
            triedToBuild = true;
            try {
                program = source.buildChecked(problem, toolchain, alone, Files.createTempDirectory(folder, "checked"));
            } catch (BuildFailure withoutTheLibraries) {
                return null;
            }
        }
        return program;
    }
}
