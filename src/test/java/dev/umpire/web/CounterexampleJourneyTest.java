package dev.umpire.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.account.Role;
import dev.umpire.testing.BrowserTest;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldProgram;
import dev.umpire.testing.Maxima;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.Tab;
import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;

@QuarkusTest
class CounterexampleJourneyTest extends BrowserTest {
    /** What a search stores for a quadratic program. Measuring one would make this a timed test. */
    private static final String GROWTH = """
            {"growth": {"limitSeconds": 1.0,
              "yours": [{"size": 100, "seconds": 0}, {"size": 1000, "seconds": 0.01}, {"size": 4000, "seconds": 0.16},
                        {"size": 16000, "seconds": 2.56}],
              "reference": [{"size": 1000, "seconds": 0.002}, {"size": 16000, "seconds": 0.02},
                            {"size": 200000, "seconds": 0.25}]}}""";

    @Test
    void aStudentTriesAnInputIsRefutedAndMendsAndAnOwnerHintsTheGroup() {
        Sandboxes.require("python3");
        String slug = publish(Maxima.in(smallPackage()));
        Client student = student();
        String submission;
        try (Tab tab = tabOf(student)) {
            tab.go("/problems/" + slug).field("Language").selectOption("python3");
            tab.type(Maxima.WRONG + "print('" + HOSTILE + "')").click("Run on my own input");
            tab.fill("Input to try", "1\n2\n31 58").click("Run on this input");
            tab.sees("#own-input .tried", "It ran to its end").sees("#own-input .tried pre", "58\n" + HOSTILE);

            tab.type(Maxima.WRONG).click("Run and judge").sees("#run .refutation", "The program fails on this input");
            assertThat(tab.at("#run .trio mark").allInnerTexts())
                    .satisfiesExactly(
                            expected -> assertThat(expected).matches("-\\d+"),
                            got -> assertThat(got).isEqualTo("0"));
            tab.at("#run .trio [data-copy]").first().click();
            assertThat(tab.clipboard()).matches("1\n1\n-\\d+\n");
            tab.click("Run the editor's program on it")
                    .sees("#run .tried", "Wrong answer")
                    .inspect("counterexample");

            submission = student.get("submissions").each("id").get(0);
            tab.type("print('another draft')").go("/submissions/" + submission).follow("Mend it in the editor");
            tab.sees(".CodeMirror", "max(a + [0])").type(Maxima.RIGHT).page().reload();
            tab.sees(".CodeMirror", "print(max(a))").click("Run the editor's program on it");
            tab.sees("#run .tried", "Right on this input");
        }
        assertThat(student.get("submissions").each("id")).containsExactly(submission);
        HeldProgram.python(student(), slug, Maxima.WRONG).counterexample();
        sql("""
                update searches set result = result::jsonb || ?::jsonb
                where judgement_id in (select id from judgements where submission_id = ?::bigint) returning 1""", GROWTH, submission);
        try (Tab tab = tabOf(signedIn(Role.ADMIN))) {
            tab.go("/problems/" + slug + "/insight")
                    .sees("#groups", "2 students fail on")
                    .sees("#groups", student.username());
            tab.fill("Hint for all", "Can the largest be below $0$? " + HOSTILE).follow("Save the hint");
            tab.sees("#groups", "Has a hint").inspect("class-groups");

            tab.go("/submissions/" + submission).sees(".refutation", "Can the largest be below");
            tab.sees("#failed-case", "Download the input").at(".growth canvas").waitFor();
            assertThat(tab.click("The times as a table").column("Yours"))
                    .containsExactly("0.000 s", "0.010 s", "0.160 s", "2.560 s", "");
            assertThat(tab.inspect("counterexample-staff").download("Download the answer"))
                    .contains("-");

            tab.go("/problems/" + slug + "/insight").follow("Remove it");
            assertThat(tab.at("#groups .badge").count()).isZero();
        }
    }

    @Test
    void aStudentGivesAnInputUpForItsSmallestWrongTest() {
        String slug = publish(Maxima.in(smallPackage()));
        Client student = student();
        classroom().enrol(student).contest(slug).with("attempts", 3).save();
        try (Tab tab = tabOf(student)) {
            tab.go("/problems/" + slug).click("Get my input").sees("#panel", "Your input");
            int tests = Integer.parseInt(
                    tab.download("Download").lines().findFirst().orElseThrow());
            tab.fill("Paste your output", "100\n".repeat(tests)).click("Submit");
            tab.sees("#panel .refutation", "ends its 9 remaining tries")
                    .sees("#panel .refutation", "the contest allows you 2 more inputs")
                    .inspect("counterexample-offer");
            tab.click("Give it up and show the test")
                    .sees("#panel .trio > :last-child", "100")
                    .inspect("counterexample-output");
        }
    }
}
