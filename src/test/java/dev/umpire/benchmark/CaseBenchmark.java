package dev.umpire.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.judge.Bytes;
import dev.umpire.judge.CaseMaker;
import dev.umpire.judge.PackageCopy;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.problemformat.Findings;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.archive.PackageSource;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.run.build.Toolchain;
import dev.umpire.run.sandbox.Runner;
import dev.umpire.run.sandbox.Sandbox;
import dev.umpire.run.sandbox.TrustedRunner;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Measures the making of cases, with resident JVMs and without. The method is in docs/performance.md. */
final class CaseBenchmark {
    private static final int ROUNDS = 3;
    private static final int CASES = 50;
    private static final int AIM = 5;

    /** What one way made in a round: the digests of its inputs and answers, and its cases a second. */
    private record Batch(List<String> digests, double rate) {}

    private CaseBenchmark() {}

    static void run(Path folder) throws Exception {
        Path home = Files.createDirectories(folder.resolve("cases"));
        Findings findings = new Findings();
        try (PackageSource source = PackageSource.open(Path.of("problems/josephus"), findings)) {
            PackageCopy.make(source, home.resolve("package"), findings);
        }
        ProblemPackage problem = PackageCopy.read(home.resolve("package"), findings);
        System.out.println(
                "\n| Cases a second | Measured | A process for each run | Ratio | Aim |\n|---|---|---|---|---|");
        for (Runner runner : List.of(new Sandbox(List.of()), new TrustedRunner())) {
            PackagePrograms programs = PackagePrograms.of(problem, home.resolve("built"), new Toolchain(runner, home));
            for (Part part : problem.generatedParts()) {
                row(programs, part, home);
            }
        }
    }

    private static void row(PackagePrograms programs, Part part, Path folder) throws Exception {
        // Compiles.
        new CaseMaker(programs.inProcesses(), folder).make(part, 1);
        List<Double> resident = new ArrayList<>();
        List<Double> separate = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            Batch quick = batch(programs, part, round, folder);
            // So that every round pays for the start of its JVM.
            programs.dismissResidents();
            Batch plain = batch(programs.inProcesses(), part, round, folder);
            assertThat(quick.digests()).isEqualTo(plain.digests());
            resident.add(quick.rate());
            separate.add(plain.rate());
        }
        double measured = Benchmark.median(resident.stream());
        double baseline = Benchmark.median(separate.stream());
        System.out.printf(
                Locale.ROOT,
                "| josephus, %s, %s | %.1f | %.1f | %.1f | %d |%n",
                part.name(),
                programs.runner() instanceof Sandbox ? "in the sandbox" : "with no sandbox",
                measured,
                baseline,
                measured / baseline,
                AIM);
    }

    private static Batch batch(PackagePrograms programs, Part part, int round, Path folder) throws Exception {
        List<String> digests = new ArrayList<>();
        long started = System.nanoTime();
        for (int number = 1; number <= CASES; number++) {
            TestCase made = new CaseMaker(programs, folder).make(part, (long) round * CASES + number);
            digests.add(
                    Bytes.of(made.input()).digest() + Bytes.of(made.answer()).digest());
        }
        return new Batch(digests, CASES * 1000 / Benchmark.millisSince(started));
    }
}
