package dev.umpire.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.judge.PackageCopy;
import dev.umpire.problemformat.Findings;
import dev.umpire.testing.SmallPackage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StatementCheckTest {
    private static final String STATEMENT = "statement/problem.en.md";

    @TempDir
    Path folder;

    /** Each as "level path: message". */
    private static List<String> findings(SmallPackage problem) throws IOException {
        Findings findings = new Findings();
        StatementCheck.run(PackageCopy.read(problem.folder(), findings), findings);
        return findings.all().stream()
                .map(finding -> finding.level().label() + " " + finding)
                .toList();
    }

    @Test
    void eachFormulaThatKatexRejectsIsNamedWithItsFile() throws IOException {
        SmallPackage problem = new SmallPackage(folder)
                .file(
                        STATEMENT,
                        "$1 \\le n \\lee 5$, $\\text{größer \"als\"}$, `$\\code$`\n\n$$\\begin{align}a&=b\\end{align}$$")
                .wrongSolution("zero", "echo 0", "Is $x^$ or $y_1$ zero?");

        assertThat(findings(problem))
                .filteredOn(finding -> finding.contains("formula"))
                .satisfiesExactly(
                        finding -> assertThat(finding)
                                .startsWith("warning " + STATEMENT + ": The formula $1 \\le n \\lee 5$")
                                .endsWith("Undefined control sequence: \\lee"),
                        finding -> assertThat(finding).startsWith("warning umpire.yaml: The formula $x^$"));
    }

    @Test
    void aFormulaTooDeepForTheEngineIsAWarningAndNoCrash() throws IOException {
        SmallPackage problem =
                new SmallPackage(folder).file(STATEMENT, "$" + "{".repeat(50_000) + "}".repeat(50_000) + "$");

        assertThat(findings(problem)).anyMatch(finding -> finding.startsWith("warning " + STATEMENT + ": The formula"));
    }

    @Test
    void askingForMoreSamplesThanThereAreIsAnError() throws IOException {
        SmallPackage problem = new SmallPackage(folder).file(STATEMENT, "{{nextsample}}\n\n{{remainingsamples}}");
        assertThat(findings(problem)).noneMatch(finding -> finding.startsWith("error"));

        problem.file(STATEMENT, "{{nextsample}}\n\n{{nextsample}}");
        assertThat(findings(problem))
                .anyMatch(finding -> finding.startsWith("error " + STATEMENT) && finding.contains("none is left"));
    }

    @Test
    void onlyTheTemplatesFolderMayBeAttachedWithoutAWarning() throws IOException {
        SmallPackage problem = new SmallPackage(folder)
                .file("attachments/templates/java/Solution.java", "")
                .file("attachments/starter/solution.py", "")
                .file("attachments/tools/run.py", "");

        assertThat(findings(problem))
                .filteredOn(finding -> finding.contains(" attachments/"))
                .map(finding -> finding.substring(0, finding.indexOf(':')))
                .containsExactly("warning attachments/starter", "warning attachments/tools");
    }
}
