package dev.umpire.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.FilePayload;
import dev.umpire.testing.BrowserTest;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldProgram;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.Tab;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;

@QuarkusTest
class EditorTest extends BrowserTest {
    private static String source(Tab tab) {
        return tab.at("#code").inputValue();
    }

    private static void run(Tab tab) {
        tab.page().waitForResponse(answer -> answer.url().contains("/programs"), () -> tab.click("Run and judge"));
        tab.at("[data-editor]:not(.htmx-request)").waitFor();
    }

    @Test
    void aRunIsStoredOnceAndFollowedAcrossAReload() throws IOException {
        Sandboxes.require("python3");
        Path gate = data.root().resolve("gate-" + newUsername());
        String slug = publish(smallPackage()
                .secret("1", "1")
                .outputValidator("until [ -e '" + gate + "' ]; do sleep 0.05; done; exit 42"));
        Client student = student();
        try (Tab tab = tabOf(student)) {
            tab.go("/problems/" + slug).field("Language").selectOption("python3");
            tab.type(HeldProgram.ECHO);
            try {
                run(tab);
                run(tab);
                tab.go("/problems/" + slug).sees("#run", "Your program is stored");
                run(tab);
                assertThat(student.get("submissions").each("id")).hasSize(1);
                tab.go("/problems/" + slug).sees("#recent", "Pending");
            } finally {
                Files.createFile(gate);
            }
            tab.sees("#run", "Accepted · 100 points").sees("#recent", "Accepted");

            run(tab);
            assertThat(student.get("submissions").each("id")).hasSize(2);
        }
    }

    @Test
    void anOutputThatIsPendingInAListGetsItsVerdict() throws IOException {
        Path gate = data.root().resolve("gate-" + newUsername());
        String slug =
                publish(smallPackage().outputValidator("until [ -e '" + gate + "' ]; do sleep 0.05; done; exit 42"));
        Client student = student();
        student.open(slug);
        try (Tab panel = tabOf(student);
                Tab history = tabOf(student)) {
            try {
                panel.go("/problems/" + slug)
                        .fill("Paste your output", "1")
                        .click("Submit")
                        .sees(".outcome", "is being judged");
                panel.go("/problems/" + slug).sees("#recent", "Pending");
                history.go("/submissions").sees("tbody", "Pending");
            } finally {
                Files.createFile(gate);
            }
            panel.sees("#recent", "Accepted").sees("#parts", "solved");
            history.sees("tbody", "Accepted");
        }
    }

    @Test
    void aTabThatIsOutOfDateDoesNotSaveOverANewerDraft() {
        Client student = student();
        try (Tab old = tabOf(student);
                Tab fresh = tabOf(student)) {
            old.go("/problems/josephusfn").type("first").sees("#draft-status", "Draft saved");
            clock.advance(Duration.ofSeconds(1));
            fresh.go("/problems/josephusfn")
                    .sees(".CodeMirror", "first")
                    .type("second")
                    .sees("#draft-status", "Draft saved");
            old.type("stale").at("#draft-conflict:visible").waitFor();
            assertThat(student.get("problems/josephusfn/drafts").each("source")).containsExactly("second");

            clock.advance(Duration.ofSeconds(1));
            old.click("keep this text").sees("#draft-status", "Draft saved").forgive("412");
            fresh.type("third").at("#draft-conflict:visible").waitFor();
            fresh.follow("Load the newer draft").sees(".CodeMirror", "stale").forgive("412");
        }
    }

    @Test
    void aRefusedFileLeavesTheEditorAsItWas() {
        try (Tab tab = tabOf(student())) {
            tab.go("/problems/josephusfn").type("mine");

            tab.drop("[data-editor]", "big.py", "#".repeat(2 << 20).getBytes(UTF_8))
                    .sees(".complaint", "big.py is larger");
            assertThat(tab.field("Load a file").inputValue()).isEmpty();
            tab.drop("[data-editor]", "Main.class", new byte[] {-54, -2, -70, -66, 0, 0, 0, 61})
                    .sees(".complaint", "Main.class is not text");
            assertThat(source(tab)).isEqualTo("mine");

            tab.drop("[data-editor]", "euro.py", "print('€')".getBytes(Charset.forName("windows-1252")))
                    .sees(".CodeMirror", "print('€')");
            assertThat(tab.at(".complaint").count()).isZero();
        }
    }

    @Test
    void severalFilesOrAZipTakeTheEditorsPlace() {
        Sandboxes.require("python3");
        String slug = publish(smallPackage().secret("1", "1"));
        Client student = student();
        try (Tab tab = tabOf(student)) {
            tab.go("/problems/" + slug).type("mine");
            tab.drop("[data-editor]", "cut.zip", "PK\3\4".getBytes(UTF_8)).sees("#chosen-files", "cut.zip");
            tab.click("Run and judge").sees(".complaint", "cut short");
            tab.click("Back to the editor").sees(".CodeMirror", "mine");

            tab.field("Load a file").setInputFiles(new FilePayload[] {
                new FilePayload("run.py", "text/plain", "import echo".getBytes(UTF_8)),
                new FilePayload("echo.py", "text/plain", "print(input())  # <b>".getBytes(UTF_8))
            });
            tab.sees("#chosen-files", "run.py, echo.py").inspect("chosen-files");
            assertThat(tab.at(".CodeMirror").isVisible()).isFalse();
            tab.at("#own-input summary").click();
            tab.fill("Input to try", "4711").click("Run on this input").sees(".tried", "4711");
            run(tab);
            tab.sees("#run", "Accepted");
            tab.go("/submissions/" + student.get("submissions").each("id").get(0))
                    .sees("main", "It has 2 files")
                    .sees("main", "print(input())  # <b>")
                    .inspect("several-files");

            tab.go("/problems/" + slug).field("Load a file").setInputFiles(new FilePayload[] {
                new FilePayload("gen.c", "text/plain", "int main() {}".getBytes(UTF_8)),
                new FilePayload("echo.py", "text/plain", "print(input())".getBytes(UTF_8))
            });
            tab.click("Run and judge").sees(".complaint", "Choose the program's language");
            run(tab);
            tab.sees("#run", "Accepted");
        }
    }

    @Test
    void undoStaysInItsLanguage() {
        try (Tab tab = tabOf(student())) {
            tab.go("/problems/josephusfn").type("in Java");
            tab.field("Language").selectOption("python3");
            String starter = source(tab);
            tab.type("in Python");
            for (int i = 0; i < 4; i++) {
                tab.page().keyboard().press("Control+Z");
            }
            assertThat(source(tab)).isEqualTo(starter).contains("def predictTheWinner");

            tab.go("/problems/josephusfn").field("Language").selectOption("java");
            assertThat(source(tab)).isEqualTo("in Java");
        }
    }

    @Test
    void theKeyboardReachesTheInputFirstAndLeavesTheEditorBackwards() {
        try (Tab tab = tabOf(student())) {
            tab.go("/problems/" + publish(smallPackage().secret("1", "1"))).type("x");
            tab.page().keyboard().press("Shift+Tab");
            assertThat(tab.at(":focus").getAttribute("name")).isEqualTo("file");
            assertThat(tab.at("main button").allInnerTexts()).containsSubsequence("Get my input", "Run and judge");
        }
    }
}
