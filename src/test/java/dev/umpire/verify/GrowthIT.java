package dev.umpire.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.problemformat.Finding;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.SmallPackage;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The check with real runs. The reference works until it has used a set amount of CPU time, so it takes as long on any
 * machine. {@code GrowthTest} adds the noise.
 */
@Tag("slow")
final class GrowthIT {
    @Test
    void aQuadraticReferenceIsToldFromALinearOne(@TempDir Path folder) throws Exception {
        SmallPackage problem = new SmallPackage(folder)
                .file("quadratic.py", """
                        import time
                        n = int(input())
                        while time.process_time() < (n % 1000 / 200) ** 2: pass
                        print(n)
                        """)
                .file("umpire.yaml", """
                        reference: quadratic.py
                        parts: [{name: main, points: 1, generator: 'generators/small {seed}'}]
                        growth: {generator: 'generators/make {n} {seed}', expect: n}
                        """)
                .script("generators/small", "echo ${1}000");

        Report report = new Verifier(Sandboxes.require("python3"), 2, (step, done, total) -> {})
                .verify(problem.folder(), folder)
                .report();

        assertThat(report.passed()).as("%s", report.findings()).isTrue();
        assertThat(report.findings())
                .filteredOn(finding -> finding.message().startsWith("Its growth"))
                .singleElement()
                .extracting(Finding::level)
                .isEqualTo(Finding.Level.WARNING);
    }
}
