package dev.umpire.verify;

import dev.umpire.judge.PackageCopy;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.ProblemFault;
import dev.umpire.judge.cases.Samples;
import dev.umpire.problemformat.Finding;
import dev.umpire.problemformat.Findings;
import dev.umpire.problemformat.InvalidPackage;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.archive.PackageSource;
import dev.umpire.run.build.BuildFailure;
import dev.umpire.run.build.Toolchain;
import dev.umpire.verify.mutation.Mutants;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Checks a package. Its programs run at full priority, because a correct solution that other work starves would time out.
 *
 * @param seeds how many inputs of each part to generate
 */
public record Verifier(Toolchain toolchain, int seeds, Progress progress) {
    public static final int DEFAULT_SEEDS = 30;
    public static final int MIN_SEEDS = 2;
    public static final int MAX_SEEDS = 10_000;

    /** The folder within the check's own where the package's programs are built. */
    public static final String BUILDS = "built";

    /**
     * The result of a check.
     *
     * @param problem the package, whose files are in the check's folder; empty if it could not be opened
     */
    public record Verification(Report report, Optional<ProblemPackage> problem) {}

    /** A cache of reports, which is consulted after the package is read and before any program is built. */
    @FunctionalInterface
    public interface EarlierCheck {
        /** The report of an earlier check that still holds for this package, if there is one. */
        Optional<Report> reportFor(ProblemPackage problem, List<Finding> ofReading)
                throws IOException, InterruptedException;
    }

    /** Checks the folder or zip at {@code source}, working in {@code folder}, which the caller then deletes. */
    public Verification verify(Path source, Path folder) throws IOException, InterruptedException {
        return verify(source, folder, null);
    }

    /** Checks the package unless {@code earlier} has a report for it. */
    public Verification verify(Path source, Path folder, @Nullable EarlierCheck earlier)
            throws IOException, InterruptedException {
        Findings findings = new Findings();
        Path copy = folder.resolve("package");
        progress.update("Reading the package", 0, 1);
        try (PackageSource opened = PackageSource.open(source, findings)) {
            PackageCopy.make(opened, copy, findings);
        } catch (InvalidPackage e) {
            e.findings().forEach(findings::add);
            return new Verification(Report.of(findings.all()), Optional.empty());
        }
        try {
            PackagePrograms read =
                    PackagePrograms.of(PackageCopy.read(copy, findings), folder.resolve(BUILDS), toolchain);
            PackagePrograms programs = withSamples(read, folder, findings);
            return new Verification(
                    check(new CheckContext(programs, findings, progress, folder), earlier),
                    Optional.of(programs.problem()));
        } finally {
            toolchain.closeIdleSandboxes();
        }
    }

    /** Checking the formulas takes a second in a new JVM, so nothing waits for it but a report that is reused. */
    private Report check(CheckContext context, @Nullable EarlierCheck earlier)
            throws IOException, InterruptedException {
        Findings findings = context.findings();
        try (Background<List<Finding>> statement = new Background<>(() -> {
            Findings own = new Findings();
            StatementCheck.run(context.problem(), own);
            return own.all();
        })) {
            if (earlier != null) {
                statement.get().forEach(findings::add);
                Optional<Report> kept = earlier.reportFor(context.problem(), findings.all());
                if (kept.isPresent()) {
                    return kept.get();
                }
            }
            Report report = Report.of(List.of());
            try {
                report = run(context);
            } catch (CheckContext.TimedOut e) {
                findings.error(".", String.valueOf(e.getMessage()));
            }
            statement.get().forEach(findings::add);
            return new Report(findings.all(), report.table(), report.timeLimit());
        }
    }

    /** The statement needs its samples even when an earlier check is reused. */
    private PackagePrograms withSamples(PackagePrograms programs, Path folder, Findings findings)
            throws IOException, InterruptedException {
        try {
            if (Samples.areNeededBy(programs.problem())) {
                progress.update("Making the samples", 0, 1);
            }
            return Samples.addTo(programs, folder.toAbsolutePath().resolve("samples"));
        } catch (ProblemFault fault) {
            // A program that does not compile is reported with the others.
            if (!(fault.getCause() instanceof BuildFailure)) {
                findings.error(fault.program(), "No sample could be made. " + fault.reason());
            }
            return programs;
        }
    }

    private Report run(CheckContext context) throws IOException, InterruptedException {
        Builds builds = Builds.ofAll(context);
        TestDataCheck.checkInputs(context, builds);
        if (!canJudge(context, builds)) {
            context.info("submissions", "No solution was run, since the errors leave open how to judge it.");
            return Report.of(context.findings().all());
        }
        try (Background<Optional<Finding>> growth = new Background<>(() -> GrowthCheck.check(context, builds));
                Background<List<Mutants.Mutant>> mutants =
                        new Background<>(() -> MutationCheck.mutants(context, builds))) {
            Report report = judge(context, builds, mutants);
            if (!growth.isDone()) {
                context.announce("Measuring growth", 0, 1);
            }
            growth.get().ifPresent(context.findings()::add);
            return report;
        }
    }

    private Report judge(CheckContext context, Builds builds, Background<List<Mutants.Mutant>> mutants)
            throws IOException, InterruptedException {
        TestDataCheck.checkOutputValidator(context);
        SeededCases generated = SeededCases.make(context, builds, seeds);
        TestDataCheck.checkSizes(context, generated);
        List<SolutionRuns> trials = builds.trials();
        Duration limit = TimeLimitCheck.determine(context, trials, generated);
        FairnessCheck.check(context, trials, generated, limit);
        GuessingCheck.check(context, generated);
        GameCheck.check(context, builds, generated);
        generated.checkRepeats();
        VerdictCheck.check(context, trials, generated, limit);
        Optional<Grader> grader = Grader.of(context, generated, limit);
        if (grader.isPresent()) {
            ScoreCheck.check(context, trials, grader.get());
            FullScoreCheck.check(context, trials, grader.get());
        }
        TimeLimitCheck.report(context, trials, generated, limit);
        LanguageRoomCheck.check(context, trials, limit);
        SolutionTable table = SolutionTableBuilder.of(context, trials, generated, limit, grader.orElse(null));
        MutationCheck.check(context, mutants.get(), trials, generated, limit);
        return new Report(context.findings().all(), table, limit);
    }

    /** If the judging itself is broken, every solution would fail, and those errors would hide the cause. */
    private static boolean canJudge(CheckContext context, Builds builds) {
        ProblemPackage problem = context.problem();
        return context.findings().errors().stream()
                        .noneMatch(error -> error.path().matches("problem\\.yaml|output_validators?"))
                && PackageCopy.flagFaults(problem).isEmpty()
                && problem.validators().output().stream().allMatch(builds::succeeded);
    }
}
