package dev.umpire.benchmark;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.description.Description;
import dev.umpire.description.generate.Purpose;
import dev.umpire.description.structure.Line;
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
import java.io.ByteArrayInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.StringTokenizer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Measures descriptions, the making of cases, and checks. The method is in docs/performance.md. */
final class CaseBenchmark {
    private static final int ROUNDS = 3;
    private static final int CASES = 30;
    private static final int INPUTS = 8;

    private record Example(String name, String layout, String rules) {}

    private static final List<Example> EXAMPLES = List.of(
            new Example(
                    "Arrays and connected simple graphs", "T\nrepeat T:\n  n m\n  a[n]\n  repeat m:\n    u v w", """
                    1 <= T <= 10
                    2 <= n <= 10^5
                    n - 1 <= m <= min(2 * 10^5, n * (n - 1) / 2)
                    sum(n) <= 3 * 10^5
                    -10^9 <= a <= 10^9
                    1 <= w <= 1000
                    (u, v) is a connected simple graph on n"""),
            new Example("Ranges", "n q\nrepeat q:\n  l r", "1 <= n, q <= 3 * 10^5\n1 <= l <= r <= n"),
            new Example("A permutation", "n\na[n]", "1 <= n <= 10^6\na is a permutation"),
            new Example("Single digits", "n\na[n]", "1 <= n <= 10^6\n0 <= a <= 9"),
            new Example("A grid", "h w\nrepeat h:\n  row", "1 <= h, w <= 2000\nrow is [.#]{w}"));

    private CaseBenchmark() {}

    static void run(Path folder) throws Exception {
        Path home = Files.createDirectories(folder.resolve("cases"));
        System.out.println(
                "\n| MB a second | Generating | Validating | A plain loop | Ratios | Aim |\n|---|---|---|---|---|---|");
        for (Example example : EXAMPLES) {
            describe(example);
        }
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

    /** The plain loop splits the same inputs into tokens, and writes them out again. */
    private static void describe(Example example) throws Exception {
        Description description =
                Description.read(Line.of("input", example.layout()), Line.of("where", example.rules()));
        List<double[]> rounds = new ArrayList<>();
        for (int round = 0; round <= ROUNDS; round++) {
            double[] millis = new double[3];
            long bytes = 0;
            for (int seed = 0; seed < INPUTS; seed++) {
                long started = System.nanoTime();
                byte[] input = description
                        .generator()
                        .generate(Purpose.GRADED, 0, seed)
                        .open()
                        .readAllBytes();
                millis[0] += Benchmark.millisSince(started);
                started = System.nanoTime();
                assertThat(description.objectionTo(new ByteArrayInputStream(input)))
                        .isEmpty();
                millis[1] += Benchmark.millisSince(started);
                started = System.nanoTime();
                StringBuilder copy = new StringBuilder();
                for (StringTokenizer tokens = new StringTokenizer(new String(input, ISO_8859_1));
                        tokens.hasMoreTokens(); ) {
                    copy.append(tokens.nextToken()).append(' ');
                }
                millis[2] += Benchmark.millisSince(started);
                bytes += copy.length();
            }
            double kilobytes = bytes / 1000.0;
            rounds.add(Arrays.stream(millis).map(time -> kilobytes / time).toArray());
        }
        double[] rates = IntStream.range(0, 3)
                .mapToDouble(column -> Benchmark.median(rounds.stream().skip(1).map(round -> round[column])))
                .toArray();
        System.out.printf(
                Locale.ROOT,
                "| %s | %.0f | %.0f | %.0f | %.2f, %.2f | 30 |%n",
                example.name(),
                rates[0],
                rates[1],
                rates[2],
                rates[0] / rates[2],
                rates[1] / rates[2]);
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
