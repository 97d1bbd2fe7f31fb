package dev.umpire.benchmark;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.description.Description;
import dev.umpire.description.generate.Purpose;
import dev.umpire.description.structure.Line;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.StringTokenizer;
import java.util.stream.IntStream;

/** Measures generating and validating by a description. The method is in docs/performance.md. */
final class DescriptionBenchmark {
    private static final int ROUNDS = 3;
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

    private DescriptionBenchmark() {}

    /** The benchmark's own JVM goes without the optimising compiler, which the server has. */
    static void runInAJvmLikeTheServers() throws Exception {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:+UseSerialGC",
                        "-Xmn48m",
                        "-Xmx512m",
                        "-cp",
                        System.getProperty("java.class.path"),
                        DescriptionBenchmark.class.getName())
                .inheritIO()
                .start();
        assertThat(process.waitFor()).isZero();
    }

    public static void main(String[] none) throws Exception {
        System.out.println(
                "\n| MB a second | Generating | Validating | A plain loop | Ratios | Aim |\n|---|---|---|---|---|---|");
        for (Example example : EXAMPLES) {
            describe(example);
        }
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
}
