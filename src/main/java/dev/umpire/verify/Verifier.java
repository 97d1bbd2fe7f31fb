package dev.umpire.verify;

import dev.umpire.judge.PackageCopy;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.problemformat.Finding;
import dev.umpire.problemformat.Findings;
import dev.umpire.problemformat.InvalidPackage;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.archive.PackageSource;
import dev.umpire.run.build.Toolchain;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * Checks packages. Their programs run at full priority: starved by other work, a right solution would be too slow.
 *
 * @param seeds how many inputs of each part to generate
 */
public record Verifier(Toolchain toolchain, int seeds, Progress progress) {
    public static final int DEFAULT_SEEDS = 30;

    /**
     * The end of a check.
     *
     * @param problem as it was read, with its files in the check's folder; empty when it could not even be opened
     */
    public record Verification(Report report, Optional<ProblemPackage> problem) {}

    /** Asked once the package has been read, before any program is built. */
    @FunctionalInterface
    public interface EarlierCheck {
        /** The report of an earlier check that still holds for this package, if there is one. */
        Optional<Report> reportFor(ProblemPackage problem, List<Finding> ofReading)
                throws IOException, InterruptedException;
    }

    /** Checks the folder or zip at {@code source}, working in {@code folder}, which the caller then deletes. */
    public Verification verify(Path source, Path folder) throws IOException, InterruptedException {
        return verify(source, folder, (problem, ofReading) -> Optional.empty());
    }

    /** Checks the package unless {@code earlier} has a report for it. */
    public Verification verify(Path source, Path folder, EarlierCheck earlier)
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
        ProblemPackage problem = PackageCopy.read(copy, findings);
        StatementCheck.run(problem, findings);
        Optional<Report> kept = earlier.reportFor(problem, findings.all());
        if (kept.isPresent()) {
            return new Verification(kept.get(), Optional.of(problem));
        }
        PackagePrograms programs = PackagePrograms.of(problem, folder.resolve("built"), toolchain);
        Bench bench = new Bench(programs, findings, progress, folder);
        try {
            return new Verification(run(bench), Optional.of(problem));
        } catch (Bench.OutOfTime e) {
            findings.error(".", String.valueOf(e.getMessage()));
            return new Verification(Report.of(findings.all()), Optional.of(problem));
        } finally {
            programs.dismissResidents();
        }
    }

    private Report run(Bench bench) throws IOException, InterruptedException {
        Builds builds = Builds.ofAll(bench);
        StoredData.checkInputs(bench, builds);
        if (!canJudge(bench, builds)) {
            bench.findings().info("submissions", "No solution was run, since the errors leave open how to judge it.");
            return Report.of(bench.findings().all());
        }
        StoredData.checkOutputValidator(bench);
        Seeds generated = Seeds.make(bench, builds, seeds);
        StoredData.checkSizes(bench, generated);
        List<Trial> trials = builds.trials();
        Duration limit = TimeLimit.settle(bench, trials, generated);
        Fairness.check(bench, trials, generated, limit);
        Guessing.check(bench, generated);
        Playing.check(bench, builds, generated);
        generated.checkRepeats();
        Claims.check(bench, trials, generated, limit);
        Optional<Points> points = Points.of(bench, generated, limit);
        if (points.isPresent()) {
            ScoreClaims.check(bench, trials, points.get());
            FullScore.check(bench, trials, points.get());
        }
        TimeLimit.report(bench, trials, generated, limit);
        SolutionTable table = Tabulation.of(bench, trials, generated, limit, points.orElse(null));
        GrowthCheck.check(bench, builds);
        return new Report(bench.findings().all(), table, limit);
    }

    /** Otherwise every solution would fail for the one reason, and bury it. */
    private static boolean canJudge(Bench bench, Builds builds) {
        ProblemPackage problem = bench.problem();
        return bench.findings().errors().stream()
                        .noneMatch(error -> error.path().matches("problem\\.yaml|output_validators?"))
                && PackageCopy.flagFaults(problem).isEmpty()
                && problem.validators().output().stream().allMatch(builds::succeeded);
    }
}
