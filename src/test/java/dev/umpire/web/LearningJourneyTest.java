package dev.umpire.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import dev.umpire.testing.BrowserTest;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.Match;
import dev.umpire.testing.Tab;
import io.quarkus.test.junit.QuarkusTest;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;

@QuarkusTest
class LearningJourneyTest extends BrowserTest {
    @Test
    void aWrongAnswerLeadsToAHintAndToDrillsAndTheInstructorSeesTheClass() {
        String slug = publish(smallPackage()
                .wrongSolution("zero", "echo 0", "Not zero. " + HOSTILE)
                .drills("echo $(($1 % 1000))"));
        Client student = student();
        Client classmate = student();
        Classroom room = classroom().enrol(student, classmate, student());
        Match match = room.contest(slug).save();
        match.solve(classmate, slug, "main");
        try (Tab tab = tabOf(student)) {
            tab.go("/problems/" + slug)
                    .click("Get my input")
                    .fill("Paste your output", "0")
                    .click("Submit")
                    .sees(".outcome", "Hint: Not zero. " + HOSTILE)
                    .seesFact("Tries left", "9")
                    .inspect("hint");
            tab.follow("drills").sees("Drill 20");
            tab.at("summary").first().click();
            Locator form = tab.at(".drills form").first();
            form.locator("textarea").fill("-1");
            form.locator("button").click();
            tab.sees(".checked", "Wrong answer");
            form.locator("textarea").fill(tab.at(".sides samp").first().innerText());
            form.locator("button").click();
            tab.sees(".checked", "Accepted").inspect("drills");
        }
        HeldAttempt attempt = match.open(student, slug, "main");
        attempt.hintFor(classmate
                .get("submissions/" + classmate.get("submissions").each("id").get(0) + "/content")
                .text());
        attempt.hintFor("no idea");
        try (Tab tab = tabOf(room.instructor())) {
            tab.go("/" + match.path())
                    .follow("Class")
                    .sees(".mistakes", "Not zero. " + HOSTILE)
                    .click("Who is stuck (1)")
                    .click("Who has not started (1)");
            tab.sees("[aria-label='Flagged outputs']", classmate.username()).inspect("class");
            assertThat(tab.at(".bars").first().locator("tr").allInnerTexts())
                    .map(StringUtils::normalizeSpace)
                    .containsExactly("Solved 1", "Working 0", "Stuck 1", "Not started 1");
            assertThat(tab.column("Wrong")).containsExactly("3");
            tab.follow("Settings").field("Turn drills off").check();
            tab.follow("Save the settings");
        }
        student.get("problems/" + slug + "/drills").refusal(409);
    }

    @Test
    void aGameIsLostAndThenWonFromTheKeyboardAcrossAReload() {
        Client student = student();
        student.delete(student.open("guess").path()).expect(204);
        try (Tab tab = tabOf(student)) {
            tab.go("/problems/guess")
                    .click("Start a new game")
                    .fill("Your move", HOSTILE)
                    .click("Play");
            tab.sees(".outcome", "Guess 1 is illegal")
                    .sees(".dialogue", HOSTILE)
                    .click("Start a new game")
                    .seesFact("Moves made", "0");
            String[] opening = StringUtils.split(tab.at(".dialogue samp").innerText());
            long low = Long.parseLong(opening[0]);
            long high = Long.parseLong(opening[1]);
            for (int turn = 1; turn <= Integer.parseInt(opening[2]); turn++) {
                long guess = (low + high) / 2;
                tab.at("[name=move]:focus").waitFor();
                tab.page().keyboard().type(guess + "\n");
                boolean higher =
                        tab.at(".dialogue .judge samp").nth(turn).innerText().equals("higher");
                low = higher ? guess + 1 : low;
                high = higher ? high : guess - 1;
                if (turn == 3) {
                    tab.go("/problems/guess")
                            .seesFact("Moves made", "3")
                            .inspect("game")
                            .field("Your move")
                            .focus();
                }
            }
            tab.sees(".outcome", "Accepted · 30 points").inspect("game-won");
            tab.go("/submissions/" + student.get("submissions").each("id").get(0))
                    .sees(".dialogue", "correct")
                    .sees(".outcome", "Accepted · 30 points")
                    .inspect("game-submission");
            assertThat(tab.go("/").practiceOn("guess")).isEqualTo("◐ 30 points");
            assertThat(tab.go("/leaderboard").cell(".own", "Score")).isEqualTo("30");
        }
    }
}
