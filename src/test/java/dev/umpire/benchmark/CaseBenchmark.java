package dev.umpire.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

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
import dev.umpire.run.sandbox.SandboxPool;
import dev.umpire.run.sandbox.TrustedRunner;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Measures the making of cases, and checks. The method is in docs/performance.md. */
final class CaseBenchmark {
    private static final int ROUNDS = 3;
    private static final int CASES = 30;

    private CaseBenchmark() {}

    static void run(Path folder) throws Exception {
        Path home = Files.createDirectories(folder.resolve("cases"));
        DescriptionBenchmark.runInAJvmLikeTheServers();
        Findings findings = new Findings();
        try (PackageSource source = PackageSource.open(Path.of("problems/josephus"), findings)) {
            PackageCopy.make(source, home.resolve("package"), findings);
        }
        ProblemPackage problem = PackageCopy.read(home.resolve("package"), findings);
        System.out.println("\n| Cases a second | Measured | The bare reference | Ratio | Aim |\n|---|---|---|---|---|");
        for (Runner runner : List.of(new Sandbox(List.of()), new TrustedRunner())) {
            PackagePrograms programs = PackagePrograms.of(problem, home.resolve("built"), new Toolchain(runner, home));
            for (Part part : problem.generatedParts()) {
                makeCases(programs, part, home);
            }
        }
        System.out.println("\n| Seconds for `umpire check` | Measured | Aim |\n|---|---|---|");
        Path starter = home.resolve("streak");
        umpire("new", starter.toString(), "--language", "python");
        check("The three files of `umpire new`, in Python", starter, 5);
        check("josephus", Path.of("problems/josephus"), 20);
    }

    private static void makeCases(PackagePrograms programs, Part part, Path folder) throws Exception {
        TestCase first = new CaseMaker(programs, folder).make(part, 1);
        Path input = Files.copy(first.input(), folder.resolve("bare.in"), StandardCopyOption.REPLACE_EXISTING);
        ProcessBuilder bare = new ProcessBuilder(
                        programs.build(programs.problem().umpire().reference()).command())
                .redirectInput(input.toFile())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        List<Double> made = new ArrayList<>();
        List<Double> run = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            long started = System.nanoTime();
            for (int number = 1; number <= CASES; number++) {
                new CaseMaker(programs, folder).make(part, (long) round * CASES + number);
            }
            made.add(CASES * 1000 / Benchmark.millisSince(started));
            started = System.nanoTime();
            for (int number = 1; number <= CASES; number++) {
                assertThat(bare.start().waitFor()).isZero();
            }
            run.add(CASES * 1000 / Benchmark.millisSince(started));
        }
        double measured = Benchmark.median(made.stream());
        double baseline = Benchmark.median(run.stream());
        System.out.printf(
                Locale.ROOT,
                "| josephus, %s, %s | %.1f | %.1f | %.2f | 15 |%n",
                part.name(),
                programs.runner() instanceof SandboxPool ? "in the sandbox" : "with no sandbox",
                measured,
                baseline,
                measured / baseline);
    }

    private static void check(String name, Path problem, int aim) throws Exception {
        List<Double> seconds = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            long started = System.nanoTime();
            umpire("check", problem.toString());
            seconds.add(Benchmark.millisSince(started) / 1000);
        }
        System.out.printf(Locale.ROOT, "| %s | %.1f | %d |%n", name, Benchmark.median(seconds.stream()), aim);
    }

    private static void umpire(String... arguments) throws Exception {
        Process process = new ProcessBuilder(Stream.concat(Stream.of("./umpire"), Stream.of(arguments))
                        .toList())
                .redirectErrorStream(true)
                .start();
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(printed).isZero();
    }
}
