package dev.umpire.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.umpire.testing.BrowserTest;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.Match;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.Tab;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Tabs that stay open while things change elsewhere. */
@QuarkusTest
class OpenTabsTest extends BrowserTest {
    @Test
    void aLaterSaveOfTheSettingsKeepsWhatWasTypedAndUndoesNothing() {
        Match match = classroom().contest("nim").save();
        try (Tab tab = tabOf(match.instructor())) {
            tab.go("/" + match.path() + "/settings").fill("Title", "Week one");
            match.with("attempts", 7).save();

            tab.click("Save the settings").sees(".complaint", "since you opened this form");

            assertThat(tab.field("Title").inputValue()).isEqualTo("Week one");
            assertThat(match.instructor().get(match.path()).field("attempts")).isEqualTo("7");
            tab.inspect("changed-meanwhile").field("Save mine").check();
            tab.click("Save the settings").sees("h1", "Week one");
        }
    }

    @Test
    void anOldTabNeitherSendsNorFetchesAsTheNextStudent() {
        String slug = publish(smallPackage().secret("1", "1"));
        Client ann = student();
        Client bob = student();
        classroom().enrol(ann, bob).contest(slug).save();
        try (Tab tab = tabOf(ann)) {
            tab.holdTimers().go("/problems/" + slug);
            Page second = tab.page().context().newPage();
            second.navigate("/login");
            second.getByLabel("Username").fill(bob.username());
            second.getByLabel("Password").fill(Client.PASSWORD);
            second.getByLabel("Password").press("Enter");
            second.getByText("Hello, " + bob.username()).waitFor();
            second.close();

            tab.click("Get my input").sees("#panel .complaint", "another account");
            tab.skip(Duration.ofSeconds(30)).sees("[aria-live] .complaint", "another account");
        }
    }

    @Test
    void thePanelFollowsADeadlineThatMovesAndPasses() {
        String slug = publish(smallPackage());
        Client student = student();
        Match match = classroom().enrol(student).contest(slug);
        match.with("late", Map.of("until", match.minute(600).toString(), "percent_per_day", 10))
                .save()
                .open(student, slug, "main");
        try (Tab tab = tabOf(student)) {
            tab.holdTimers().go("/problems/" + slug).fill("Paste your output", "half an answer");

            match.atMinute("ends_at", 210).save();
            tab.skip(Duration.ofSeconds(30))
                    .sees("#panel .badge", "Due in 3 h")
                    .sees("#panel .facts [role=timer]", "3 h");

            clock.advanceTo(match.minute(215));
            tab.skip(Duration.ofMinutes(215))
                    .sees("#panel .badge", "Late: closes in 6 h")
                    .sees("#panel .facts [role=timer]", "6 h")
                    .sees("#panel .note.warn", "Late work loses 10%");

            clock.advanceTo(match.minute(605));
            tab.skip(Duration.ofMinutes(390)).sees("#panel .badge", "Closed");
            assertThat(tab.field("Paste your output").inputValue()).isEqualTo("half an answer");
        }
    }

    @Test
    void aClosedPanelOpensWithAnExtensionAndTheHomePageFollowsToo() {
        String slug = publish(smallPackage());
        Client student = student();
        Classroom room = classroom().enrol(student);
        Match match = room.contest(slug).save();
        clock.advanceTo(match.minute(65));
        try (Tab tab = tabOf(student)) {
            tab.holdTimers()
                    .go("/problems/" + slug + "?contest=" + match.slug())
                    .sees("#panel .badge", "Closed");

            match.grant(room.instructor(), "extensions", student, Client.json("ends_at", "" + match.minute(215)))
                    .expect(200);
            tab.skip(Duration.ofSeconds(30)).sees("#panel", "Get my input").sees("#panel .badge", "Due in 2 h");

            tab.go("/").sees(".cards", "Due in 2 h");
            clock.advanceTo(match.minute(220));
            tab.skip(Duration.ofMinutes(155)).sees("#due:not(:has(a[href$=" + match.slug() + "]))", "What is due");
        }
    }

    @Test
    void theTimeLeftInAWindowFollowsTimeThatIsGivenBack() {
        String slug = publish(smallPackage().partWith("window: 150m"));
        Client student = student();
        Classroom room = classroom().enrol(student);
        Match match = room.contest(slug).atMinute("ends_at", 1000).save();
        HeldAttempt attempt = match.open(student, slug, "main");
        try (Tab tab = tabOf(student)) {
            tab.holdTimers().go("/problems/" + slug).sees("#panel .facts [role=timer]", "2 h");

            sql(
                    "update attempts set expires_at = expires_at + interval '1 hour' where id = ? returning id",
                    Long.valueOf(attempt.id()));

            tab.skip(Duration.ofSeconds(30)).sees("#panel .facts [role=timer]", "3 h");
        }
    }

    @Test
    void listsFollowALateExtensionAndAMovedStartWithOnePoll() {
        Client student = student();
        Classroom room = classroom().enrol(student);
        Match closed = room.contest().save();
        clock.advanceTo(closed.minute(65));
        Match coming = room.contest()
                .atMinute("starts_at", 150)
                .atMinute("ends_at", 2000)
                .save();
        try (Tab tab = tabOf(student)) {
            tab.holdTimers();
            for (String page : List.of("/", "/" + room.path(), "/contests")) {
                String list = page.equals("/") ? "#due" : "tbody";
                tab.go(page).sees(list, "Starts in 2 h");

                closed.grant(room.instructor(), "extensions", student, Client.json("ends_at", "" + closed.minute(515)))
                        .expect(200);
                tab.skip(Duration.ofSeconds(30)).sees(list, "Due in 7 h");
                coming.atMinute("starts_at", 330).save();
                tab.skip(Duration.ofSeconds(30)).sees(list, "Starts in 5 h");
                assertThat(tab.at("[data-clock=polled]").count()).isEqualTo(1);

                room.instructor()
                        .delete(closed.path() + "/extensions/" + student.username())
                        .expect(204);
                coming.atMinute("starts_at", 150).save();
            }
        }
    }

    @Test
    void signingOutLeavesNoDraftAndNoPageInTheTab() {
        Sandboxes.require("python3");
        String slug = publish(smallPackage().secret("1", "1"));
        String stored = "JSON.stringify(sessionStorage)";
        try (Tab tab = tabOf(student())) {
            // Only a draft that has not reached the server is kept in the tab.
            tab.page().route(url -> url.contains("/draft") && !url.contains(".js"), route -> route.abort());
            tab.go("/problems/" + slug).type("my own work").sees("#draft-status", "not saved yet");
            tab.click("Get my input").sees("#panel", "Paste your output");
            assertThat(tab.page().evaluate(stored)).asString().contains("my own work");

            tab.click("Sign out").sees("You are signed out");

            assertThat(tab.page().evaluate(stored)).asString().doesNotContain("my own work", "htmx-history-cache");
            tab.forgive("net::ERR_");
        }
    }
}
