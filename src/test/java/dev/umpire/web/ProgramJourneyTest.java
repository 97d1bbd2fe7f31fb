package dev.umpire.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.testing.BrowserTest;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldProgram;
import dev.umpire.testing.Match;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.Tab;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ProgramJourneyTest extends BrowserTest {
    @Test
    void aStudentFillsInTheStarterAndThenDropsAFile() {
        Sandboxes.require("python3");
        try (Tab tab = tabOf(student())) {
            tab.go("/problems/josephusfn").sees(".CodeMirror", "public static int predictTheWinner");
            tab.field("Language").selectOption("python3");
            tab.sees(".CodeMirror", "def predictTheWinner").click("Run and judge");
            tab.sees("#run", "Wrong answer · 0 points")
                    .sees("#program", "1 s of CPU time")
                    .sees("#run", "Expected")
                    .sees("#recent", "Python 3")
                    .inspect("program-wrong");

            tab.type("def predictTheWinner(n, k) " + HOSTILE);
            tab.go("/problems/josephusfn")
                    .click("Run and judge")
                    .sees("#run", "SyntaxError")
                    .sees("#run", HOSTILE);

            String right =
                    "def predictTheWinner(n, k):\r\n    w = 0\r\n    for i in range(1, n + 1):\r\n        w = (w + k) % i\r\n    return w + 1\r\n";
            tab.field("Language").selectOption("cpp");
            tab.drop("[data-editor]", "mine.py", ("\uFEFF" + right).getBytes(StandardCharsets.UTF_16LE))
                    .sees(".CodeMirror", "return w + 1");
            tab.at(".CodeMirror").click();
            tab.page().keyboard().press("Escape");
            tab.page().keyboard().press("Enter");
            tab.sees("#run", "Accepted · 100 points").sees("#parts", "solved");
            tab.at("#run a").click();
            tab.sees("h1", "Submission")
                    .sees(".outcome", "Accepted · 100 points")
                    .sees("return w + 1")
                    .inspect("program");
            assertThat(tab.go("/submissions").column("Points")).containsExactly("100", "0", "0");
            assertThat(tab.go("/problems").practiceOn("josephusfn")).isEqualTo("✓ Solved");
        }
    }

    @Test
    void casesTickOffAndStaffReplayAProgramThatCameWithAnOutput() throws IOException {
        Path gate = data.root().resolve("gate-" + newUsername());
        String slug = publish(smallPackage()
                .secret("1", "1")
                .outputValidator("[ $(cat \"$1\") != 1 ] || until [ -e '" + gate
                        + "' ]; do sleep 0.05; done; cmp -s - \"$2\" && exit 42; exit 43"));
        Client student = student();
        Classroom room = classroom().enrol(student);
        Match match = room.contest(slug).with("require_source", true).save();
        HeldProgram sent = HeldProgram.python(student, slug, HeldProgram.ECHO);
        try (Tab tab = tabOf(student)) {
            tab.go("/" + sent.path()).sees("#run", "has run on 1 of 2 cases").sees(".ticks", "Case 1: Accepted");
            Files.createFile(gate);
            tab.sees("#run", "Accepted · 100 points");
            tab.go("/problems/" + slug).click("Get my input").fill("Paste your output", "5");
            tab.drop(".drop:has([name=source])", "mine.py", "print(6)".getBytes(UTF_8))
                    .click("Submit")
                    .sees("#panel .outcome", "Wrong answer")
                    .seesFact("Tries left", "9")
                    .inspect("problem-with-editor");
            tab.go("/" + match.path()).sees("Your score: 100 of 100");
        }
        try (Tab tab = tabOf(room.instructor())) {
            tab.go("/" + sent.path())
                    .sees(".outcome", "Accepted · 100 points")
                    .sees("[aria-label='Time and memory by case']", "secret/1")
                    .inspect("program-staff");
            tab.go("/" + match.path())
                    .follow("Sources")
                    .follow("Replay all")
                    .sees("#replays", "Makes another output")
                    .sees("#replays", "0 programs make the output")
                    .inspect("sources");
            tab.at("#replays tbody a").click();
            tab.sees("Held against the output")
                    .follow("Replay it on this input")
                    .sees("Makes another output");
            tab.go("/" + match.path())
                    .follow("Settings")
                    .field("Students answer with")
                    .selectOption("source");
            tab.follow("Save the settings");
        }
        assertThat(student.get(match.path()).json().required("modes").toString())
                .isEqualTo("[\"source\"]");
    }
}
