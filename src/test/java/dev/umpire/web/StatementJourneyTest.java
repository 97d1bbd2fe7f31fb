package dev.umpire.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.testing.BrowserTest;
import dev.umpire.testing.Tab;
import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;

@QuarkusTest
class StatementJourneyTest extends BrowserTest {
    @Test
    void aStudentReadsFormulasSamplesFootnotesATemplateAndAHint() {
        String slug = publish(smallPackage()
                .file("data/sample/2.in", "8\n")
                .file("data/sample/2.ans", "8\n")
                .file("attachments/templates/java/Solution.java", "// Start here.\n")
                .file("attachments/templates/default/note.txt", "Any language.\n")
                .file("statement/problem.en.md", """
                        Print $ n $[^why], which is \\(m\\).

                        {{nextsample}}

                        ## Limits

                        | Value |
                        |---|
                        | $|a| \\le 100$ |

                        $$
                        a
                        + b
                        =
                        c
                        $$

                        [^why]: Somebody must.
                        """)
                .wrongSolution("zero", "echo 0", "Is $n^2$ zero?"));
        try (Tab tab = tabOf(student())) {
            tab.go("/problems/" + slug).sees(".footnotes", "Somebody must.").inspect("statement");
            assertThat(tab.at(".statement .katex annotation").allTextContents())
                    .map(String::strip)
                    .containsExactly("n", "m", "|a| \\le 100", "a\n+ b\n=\nc");
            assertThat(tab.at(".split h2").allInnerTexts()).startsWith("Sample 1", "Limits", "Attachments", "Sample 2");
            assertThat(tab.page().content()).contains("// Start here.", "Any language.");

            tab.click("Get my input").fill("Paste your output", "0").click("Submit");
            tab.sees(".outcome .hint", "zero?");
            assertThat(tab.at(".outcome .hint .katex annotation").textContent()).isEqualTo("n^2");
        }
    }
}
