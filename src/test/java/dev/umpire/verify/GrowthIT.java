package dev.umpire.verify;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.problemformat.Finding;
import dev.umpire.testing.Sandboxes;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** It times real runs, so it is among the tests that run alone: beside others, start-up swings enough to flatten the curve. */
@Tag("alone")
final class GrowthIT {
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
