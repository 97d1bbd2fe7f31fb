package dev.umpire.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.umpire.run.language.Language;
import dev.umpire.run.language.Languages;
import dev.umpire.testing.BrowserTest;
import dev.umpire.testing.Client;
import dev.umpire.testing.Match;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.Tab;
import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;

/** An instructor narrows a contest's languages, and a student sees the limit of the one that they choose. */
@QuarkusTest
class LanguageJourneyTest extends BrowserTest {
    /** The name of the editor's mode, which is "null" for plain text and until the mode's file has loaded. */
    private static final String MODE = "document.querySelector('.CodeMirror').CodeMirror.getMode().name";

    @Test
    void theLimitAndTheColoursFollowTheChosenLanguage() {
        Sandboxes.require("python3", "cpp");
        String slug = publish(smallPackage().secret("1", "1").problemYaml("limits: {time_limit: 2}\n"));
        Client student = student();
        Match contest = classroom().enrol(student).contest(slug).save();
        try (Tab tab = tabOf(contest.instructor())) {
            tab.go("/contests/" + contest.slug() + "/settings");
            tab.at("summary:has-text('Languages')").click();
            tab.at("[name=languages][value=python3]").check();
            tab.at("[name=languages][value=cpp]").check();
            tab.at("[name='time_factors.cpp']").fill("0.75");
            tab.inspect("contest-languages");
            tab.follow("Save the settings").seesFact("Languages", "Python 3, C++");
            tab.seesFact("Time limits", "C++ × 0.75");
        }
        try (Tab tab = tabOf(student)) {
            String page = "/problems/" + slug;
            assertThat(tab.page().request().get(server.resolve(page).toString()).text())
                    .as("without scripts")
                    .contains("2 s of CPU time (1.5 s in C++)");
            tab.go(page).sees("#program", "with 2 s of CPU time and");
            assertThat(tab.at("#language option").allTextContents())
                    .satisfiesExactly(
                            first -> assertThat(first).matches("Python 3 \\(3\\.[\\d.]+\\)"),
                            second -> assertThat(second).startsWith("C++ ("));
            tab.type("def f(): pass").sees(".cm-keyword", "def");
            assertThat(tab.at("script[src*=clike]").count()).isZero();

            tab.field("Language").selectOption("cpp");
            tab.sees("#program", "with 1.5 s of CPU time and");
            tab.type("namespace x {}").sees(".cm-keyword", "namespace").inspect("problem-languages");

            for (Language language : Languages.read(null)) {
                tab.page()
                        .evaluate(
                                "type => colourAs(document.querySelector('.CodeMirror').CodeMirror, type)",
                                language.editorMode());
                await().alias("the mode of " + language)
                        .pollInSameThread()
                        .until(() -> tab.page().evaluate(MODE), mode -> !mode.equals("null"));
            }
        }
    }
}
