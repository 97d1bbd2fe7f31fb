package dev.umpire.verify;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.problemformat.Finding;
import dev.umpire.testing.Sandboxes;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalDouble;
import java.util.Random;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Execution(ExecutionMode.CONCURRENT)
class GrowthTest {
    /** Runs start in 70 ms and warm up in as many, take up to 40% longer, and now and then twice as long. */
    private static GrowthCurve.Stopwatch noisy(double exponent, double unit, long seed) {
        Random random = new Random(seed);
        return size -> {
            double slowdown = (1 + 0.4 * random.nextDouble()) * (random.nextInt(10) == 0 ? 2 : 1);
            double work = unit * Math.pow((double) size, exponent);
            return OptionalDouble.of(Math.floor((0.07 + Math.min(0.07, 2 * work) + work) * slowdown * 100) / 100);
        };
    }

    @ParameterizedTest
    @CsvSource({"0, 1e-9", "1, 3e-8", "2, 3e-8", "3, 1e-9"})
    void noiseHardlyEverMisleadsTwiceRunning(double exponent, double unit) throws Exception {
        int misled = 0;
        for (long seed = 0; seed < 200; seed++) {
            GrowthCurve.Stopwatch stopwatch = noisy(exponent, unit, seed);
            double first =
                    GrowthCurve.measure(stopwatch, exponent).orElseThrow().exponent();
            double second =
                    GrowthCurve.measure(stopwatch, exponent).orElseThrow().exponent();
            misled += Math.abs(first - exponent) > 0.5 && Math.abs(second - exponent) > 0.5 ? 1 : 0;
        }
        assertThat(misled).isLessThanOrEqualTo(1);
    }

    @Test
    void nothingIsClaimedWhenOnlySmallSizesRun() throws Exception {
        assertThat(GrowthCurve.measure(size -> size > 1000 ? OptionalDouble.empty() : OptionalDouble.of(0.07), 1))
                .isEmpty();
    }

    /** That the real reference draws no warning is part of {@code BundledPackagesTest}. */
    @Test
    void aQuadraticJosephusIsToldFromTheLinearOne(@TempDir Path folder) throws Exception {
        Path problem = folder.resolve("josephus");
        FileUtils.copyDirectory(
                new File("problems/josephus"),
                problem.toFile(),
                file -> !file.getPath().matches(".*/(submissions|data|input_validators)"));
        FileUtils.writeStringToFile(problem.resolve("Shifting.java").toFile(), """
                import java.util.*;
                public class Shifting {
                    public static void main(String[] arguments) {
                        Scanner in = new Scanner(System.in);
                        for (int tests = in.nextInt(); tests > 0; tests--) {
                            int[] circle = new int[in.nextInt()];
                            Arrays.setAll(circle, i -> i + 1);
                            long k = in.nextLong();
                            for (int left = circle.length, at = 0; left > 1; left--) {
                                at = (int) ((at + k - 1) % left);
                                System.arraycopy(circle, at + 1, circle, at, left - at - 1);
                            }
                            System.out.println(circle[0]);
                        }
                    }
                }
                """, UTF_8);
        Files.writeString(problem.resolve("umpire.yaml"), """
                reference: Shifting.java
                parts: [{name: small, points: 1, generator: 'generators/Generator.java {seed} small'}]
                growth: {generator: 'generators/Generator.java {seed} sized {n}', expect: n}
                """);
        Report report = new Verifier(Sandboxes.require("java"), 2, (step, done, total) -> {})
                .verify(problem, folder)
                .report();
        assertThat(report.passed()).isTrue();
        assertThat(report.findings())
                .filteredOn(finding -> finding.message().contains("exponent"))
                .singleElement()
                .extracting(Finding::level)
                .isEqualTo(Finding.Level.WARNING);
    }
}
