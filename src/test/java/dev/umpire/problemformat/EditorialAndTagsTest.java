package dev.umpire.problemformat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.problemformat.statement.Editorial;
import dev.umpire.problemformat.statement.PublicFile;
import dev.umpire.problemformat.yaml.Classification;
import dev.umpire.testing.SmallPackage;
import dev.umpire.verify.StatementCheck;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditorialAndTagsTest {
    @TempDir
    Path folder;

    private final Findings findings = new Findings();

    private ProblemPackage read(SmallPackage problem) throws IOException {
        ProblemPackage read = PackageReader.read(problem.folder(), findings);
        StatementCheck.run(read, findings);
        return read;
    }

    @Test
    void tagsComeFromBothFilesInLowerCaseAndOnce() throws IOException {
        SmallPackage problem = new SmallPackage(folder)
                .problemYaml("keywords: [Trees, graphs, " + "x".repeat(41) + "]\n")
                .setting("tags: [graphs, ' Shortest  Paths']\ndifficulty: hard\n");

        assertThat(read(problem).classification())
                .isEqualTo(new Classification(List.of("graphs", "shortest paths", "trees"), Difficulty.HARD));
        assertThat(findings.all()).isEmpty();
    }

    @Test
    void aLineOfKeywordsIsSplitAtItsCommasOrElseAtItsSpaces() throws IOException {
        SmallPackage problem = new SmallPackage(folder).remove("umpire.yaml").secret("1", "1");

        assertThat(read(problem.problemYaml("keywords: dp greedy\n"))
                        .classification()
                        .tags())
                .containsExactly("dp", "greedy");
        assertThat(read(problem.problemYaml("keywords: binary search, dp\n"))
                        .classification()
                        .tags())
                .containsExactly("binary search", "dp");
    }

    @Test
    void wrongTagsAndDifficultiesAreErrors() throws IOException {
        read(new SmallPackage(folder).setting("tags: {a: b}\ndifficulty: tough\n"));

        assertThat(findings.errors())
                .extracting(Finding::message)
                .containsExactly(
                        "'tags' must be a list of words, such as [graphs, shortest paths].",
                        "'difficulty' must be one of: easy, medium, hard.");
    }

    @Test
    void anEditorialIsReadAndCheckedLikeAStatement() throws IOException {
        SmallPackage problem = new SmallPackage(folder)
                .file("solution/solution.tex", "\\emph{Copy} $n \\lee 5$. \\includegraphics{plan}")
                .file("solution/solution.pdf", "%PDF")
                .file("solution/plan.png", "")
                .file("solution/unused.png", "");

        Editorial editorial = read(problem).editorial();

        assertThat(editorial.text()).startsWith("_Copy_");
        assertThat(editorial.files())
                .extracting(PublicFile::path)
                .containsExactly("solution/plan.png", "solution/solution.pdf");
        assertThat(findings.all())
                .singleElement()
                .asString()
                .startsWith("solution/solution.tex: The formula $n \\lee 5$");
    }

    @Test
    void aStatementCannotPublishAnImageOfTheEditorial() throws IOException {
        SmallPackage problem = new SmallPackage(folder)
                .file("statement/problem.en.md", "![](../solution/plan.png)")
                .file("solution/editorial.md", "Copy it.")
                .file("solution/plan.png", "");

        assertThat(read(problem).presentation().files()).isEmpty();
        assertThat(findings.all())
                .extracting(Finding::toString)
                .satisfiesExactly(
                        finding -> assertThat(finding).contains("belongs to the editorial"),
                        finding -> assertThat(finding).startsWith("solution/editorial.md: This is not shown."));
    }
}
