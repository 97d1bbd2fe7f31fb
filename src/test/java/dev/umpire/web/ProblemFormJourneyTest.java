package dev.umpire.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.FilePayload;
import dev.umpire.account.Role;
import dev.umpire.testing.BrowserTest;
import dev.umpire.testing.Client;
import dev.umpire.testing.Reply;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.Tab;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ProblemFormJourneyTest extends BrowserTest {
    private static final String SUM = "a, b = map(int, input().split())\nprint(a + b)";

    private static FilePayload image(String name, int width) {
        return new FilePayload(
                name,
                "image/svg+xml",
                ("<svg xmlns='http://www.w3.org/2000/svg' width='" + width + "' height='9'/>").getBytes(UTF_8));
    }

    @Test
    void anAuthorDescribesAProblemAndSeesExamplesAndMistakesAsTheyType() {
        Sandboxes.require();
        Client author = signedIn(Role.INSTRUCTOR);
        String slug = "sum-" + author.username();
        try (Tab tab = tabOf(author)) {
            tab.go("/teach/new-problem")
                    .sees("#examples", "Type a layout")
                    .fill("Title", "Sum")
                    .fill("Slug", slug);
            tab.fill("Layout", "a b").page().keyboard().press("Escape");
            tab.page().keyboard().insertText("1 <= a <= 9\n\n1 <= c <= 9");
            tab.page().keyboard().press("Tab");
            tab.sees(":focus", "What you can write");
            tab.sees("#examples", "Rules, line 3, column 6").sees("#field-where + .CodeMirror .mistaken", "c");
            tab.sees("#field-where + .CodeMirror .mistake", "c").inspect("form-mistake");
            tab.fill("Rules", "1 <= a <= 9\n1 <= b <= 9")
                    .fill("Rules of part 1", "a <= z")
                    .sees("#field-where1 + .CodeMirror .mistaken", "z");
            tab.fill("Rules of part 1", "a <= 5")
                    .fill("Source of the reference", "print(nothing)")
                    .sees("#examples", "NameError");
            assertThat(tab.at(".mistake, .mistaken").count()).isZero();
            tab.fill("Source of the reference", SUM).sees("#examples", "Answer");
            List<String> shown = tab.at("#examples pre").allInnerTexts();
            assertThat(Stream.of(shown.get(0).strip().split(" ", -1))
                            .mapToInt(Integer::parseInt)
                            .sum())
                    .hasToString(shown.get(1).strip());

            tab.field("Images").setInputFiles(new FilePayload[] {image("Größe 1.svg", 30), image("plan.svg", 40)});
            tab.sees("#images", "![](Grodfe-1.svg)").sees("#images", "![](plan.svg)");
            tab.fill("Text", "Add them. ![Two numbers](Grodfe-1.svg)")
                    .fill("Editorial", "Use plus. ![A plan](plan.svg)")
                    .fill("Tags", "Sums, easy ones");
            tab.click("A sample of your own")
                    .fill("Sample input", "1 2")
                    .fill("Its answer", "4")
                    .inspect("form-examples");
            tab.follow("Save and check")
                    .sees("h1", "Failed")
                    .sees("Sample's answer")
                    .sees("tbody", "Reference solver")
                    .inspect("form-report");
            assertThat(tab.at("main").innerText()).doesNotContain("submissions/", "data/", ".yaml", "folder");
            assertThat(author.get("me/problems").each("slug")).isEmpty();

            tab.go("/teach/new-problem")
                    .follow(slug)
                    .fill("Its answer", "3")
                    .follow("Save and check")
                    .sees("h1", "Passed");
            tab.follow("Preview and try it").sees("h1", "Sum").sees(".statement", "Input");
            assertThat(tab.at(".statement img").evaluate("image => image.naturalWidth"))
                    .isEqualTo(30);
            tab.follow("Editorial").sees("Use plus.");
            assertThat(tab.at(".statement img").evaluate("image => image.naturalWidth"))
                    .isEqualTo(40);
        }
        Reply problem = author.get("problems/" + slug);
        assertThat(problem.text()).contains("\"tags\":[\"sums\",\"easy ones\"]").doesNotContain("plan.svg");
    }

    @Test
    void theExamplePassesWithoutAWarning() {
        Sandboxes.require();
        Client author = signedIn(Role.INSTRUCTOR);
        try (Tab tab = tabOf(author)) {
            tab.go("/teach/new-problem")
                    .follow("Start from a working example")
                    .sees("#examples", "Answer")
                    .inspect("form-example");
            tab.fill("Slug", "streak-" + author.username())
                    .follow("Save and check")
                    .sees("h1", "Passed")
                    .inspect("form-example-report");
            assertThat(tab.at(".note.warn").allInnerTexts()).isEmpty();
            assertThat(tab.at("main").innerText()).doesNotContain("submissions/", "data/", ".yaml");
        }
    }
}
