package dev.umpire.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.umpire.testing.BrowserTest;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.Josephus;
import dev.umpire.testing.Match;
import dev.umpire.testing.Requirements;
import dev.umpire.testing.Shell;
import dev.umpire.testing.Tab;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@QuarkusTest
class StudentJourneyTest extends BrowserTest {
    @Test
    void aStudentJoinsACourseAndDoesTheHomework() {
        // A slow machine compiles the package for longer than a request waits for a case.
        student().open("josephus");
        // So that the deadline is a whole minute, which it includes.
        clock.advanceTo(clock.instant().truncatedTo(ChronoUnit.MINUTES).plusSeconds(60));
        Classroom room = classroom();
        Match homework =
                room.contest("josephus").with("title", "Circles " + HOSTILE).save();
        room.instructor()
                .post(homework.path() + "/announcements", Client.json("text", "Mind the bounds. " + HOSTILE))
                .expect(201);
        String link = room.instructor().post(room.path() + "/join-links", "").field("url");
        String name = newUsername();
        try (Tab tab = visitor()) {
            tab.go("/").inspect("welcome");
            assertThat(tab.cell(":has([href='/problems/josephus'])", "Points")).isEqualTo("100");
            tab.go(link).inspect("join");
            Locator fresh = tab.at("main form").last();
            Map.of(
                            "Full name",
                            HOSTILE,
                            "Username",
                            name,
                            "New password",
                            Client.PASSWORD,
                            "The same again",
                            Client.PASSWORD)
                    .forEach((label, text) -> fresh.getByLabel(label).fill(text));
            tab.follow("Register and join").sees("You are in Algorithms").inspect("course-of-student");
            assertThat(tab.column("Your score")).containsExactly("0 of 100");

            String deadline = DateTimeFormatter.ofPattern("HH:mm")
                    .format(homework.minute(60).atZone(ZoneId.of("Asia/Kolkata")));
            tab.follow("Umpire")
                    .sees(".cards", "0 of 100 points")
                    .sees(".cards", deadline.replaceAll("^0", ""))
                    .inspect("home");
            tab.follow("Circles " + HOSTILE).sees("Mind the bounds. " + HOSTILE).inspect("contest-of-student");
            tab.sees("Your score: 0 of 100").seesFact("Inputs", "3 for each part");
            tab.follow("Predict the Winner")
                    .sees("Mind the bounds.")
                    .sees("hgroup", "100 points")
                    .sees("#parts", "small 30 points large 70 points")
                    .seesFact("Tries per input", "10")
                    .seesFact("Inputs left", "3")
                    .inspect("problem");
            tab.at("figure:has-text('Input') [data-copy]").first().click();
            assertThat(Path.of("problems/josephus/data/sample/1.in")).content().isEqualTo(tab.clipboard());

            String input = tab.click("Get my input").download("Download");
            String answer = Josephus.solve(input);
            tab.sees("#panel [role=timer]", "1 h 0 min").click("Submit").sees(".complaint", "Paste your output");
            tab.fill("Paste your output", "0\n" + answer)
                    .click("Submit")
                    .sees(".outcome", "Wrong answer")
                    .sees(".outcome", "line 1");
            assertThat(tab.at(".outcome").evaluate("outcome => outcome === document.activeElement"))
                    .isEqualTo(true);
            tab.seesFact("Tries left", "9")
                    .seesFact("Further inputs", "2")
                    .click("From a terminal")
                    .inspect("wrong-answer");
            tab.sees("#panel details", "umpire solve josephus --part small --contest " + homework.slug());

            tab.drop(
                    "form[data-drop=output]",
                    "out.txt",
                    ("\uFEFF" + answer.replace("\n", "\r\n")).getBytes(StandardCharsets.UTF_16LE));
            tab.click("Submit").sees(".outcome", "Accepted · 30 points").inspect("accepted");
            tab.follow("Go on to part large").sees("#panel [aria-current]", "large");

            tab.go("/submissions")
                    .sees("tbody", "Accepted")
                    .sees("tbody", "Wrong answer")
                    .inspect("history");
            assertThat(tab.column("Points")).containsExactly("30", "0");
            assertThat(tab.column("Problem")).containsExactly("Predict the Winner small", "Predict the Winner small");
            tab.at("tbody a").last().click();
            tab.sees("h1", "by " + name)
                    .sees(".outcome", "Wrong answer · 0 points")
                    .inspect("submission-of-student");
            assertThat(tab.at("main").innerText()).doesNotContain("Expected", "Staff only");
            assertThat(tab.download("Download the input")).isEqualTo(input);
            assertThat(tab.go("/courses/" + room.slug()).column("Your score")).containsExactly("30 of 100");
            assertThat(tab.at("tfoot .number").innerText()).isEqualTo("30");
            assertThat(tab.go("/" + room.path() + "/leaderboard").column("Score"))
                    .containsExactly("30");
            tab.go("/" + homework.path()).sees("Your score: 30 of 100");
            assertThat(tab.column("Your result")).containsExactly("◐ 30 points");
            assertThat(tab.column("Points")).containsExactly("30 of 100");
            assertThat(tab.go("/" + homework.path() + "/leaderboard").column("Score"))
                    .containsExactly("30");
            tab.go("/").sees(".cards li:has([href='/" + homework.path() + "'])", "30 of 100 points");
            assertThat(tab.practiceOn("josephus"))
                    .as("homework is not practice")
                    .isEmpty();
        }
        assertThat(room.gradebook("").get(1)).startsWith(name).endsWith(",30.00");
    }

    @Test
    void anAttemptCountsDownAndEndsByTheServersClock() {
        String slug = publish(smallPackage().partWith("window: 10m, submissions: 2"));
        Client student = student();
        try (Tab tab = tabOf(student)) {
            tab.go("/problems/" + slug)
                    .seesFact("Time to answer", "10 min")
                    .seesFact("Tries per input", "2")
                    .click("Get my input");
            tab.at("#panel [role=timer]").waitFor();
            assertThat(tab.at("#panel [role=timer]").innerText()).matches("10\\hmin 0\\hs|9\\hmin \\d+\\hs");
            tab.at("#panel figure [data-copy]").first().click();
            String input = tab.clipboard();
            clock.advance(Duration.ofMinutes(11));
            tab.fill("Paste your output", input)
                    .click("Submit")
                    .sees(".complaint", "This input expired at")
                    .sees(".complaint time", "GMT+5:30");
            assertThat(tab.field("Paste your output").inputValue()).isEqualTo(input);
            tab.follow("see what you can do next")
                    .sees("#panel", "has run out")
                    .click("Get a new input")
                    .click("Give this input up")
                    .sees("#panel", "Your last input is closed");
        }
        assertThat(student.get("submissions").each("id")).isEmpty();
    }

    @Test
    void anOutputSurvivesALostConnectionAndAnEndedSession() {
        String slug = publish(smallPackage());
        Client student = student();
        HeldAttempt attempt = student.open(slug);
        try (Tab tab = tabOf(student)) {
            tab.go("/problems/" + slug).fill("Paste your output", attempt.input());
            tab.page().context().setOffline(true);
            tab.click("Submit").sees(".complaint", "No answer came");
            tab.page().context().setOffline(false);
            tab.forgive("ERR_INTERNET_DISCONNECTED");
            tab.forgive("htmx:");

            clock.advance(Duration.ofDays(2));
            tab.click("Submit").sees(".complaint", "You are not signed in");
            Page second = tab.page().waitForPopup(() -> tab.click("Sign in in a new tab"));
            second.getByLabel("Username").fill(student.username());
            second.getByLabel("Password").fill(Client.PASSWORD);
            second.getByLabel("Password").press("Enter");
            second.getByText("Sign out").waitFor();
            second.close();
            tab.click("Submit").sees(".outcome", "Accepted · 100 points");
            assertThat(tab.go("/").practiceOn(slug)).isEqualTo("✓ Solved");
            assertThat(tab.go("/leaderboard").cell(".own", "Score")).isEqualTo("100");
        }
    }

    @Test
    void theCurlLinesOnThePageWorkWithATokenFromTheAccountPage(@TempDir Path folder) throws IOException {
        Requirements.program("curl");
        Requirements.program("python3");
        String slug = publish(smallPackage());
        String name = newUsername();
        try (Tab tab = visitor()) {
            tab.go("/problems/" + slug)
                    .follow("Sign in to get your input")
                    .inspect("login")
                    .follow("Sign up")
                    .inspect("register");
            tab.fill("Full name", "Sample Student")
                    .fill("Username", name)
                    .fill("New password", Client.PASSWORD)
                    .fill("The same again", "a slip of the hand");
            tab.click("Sign up").sees(".complaint", "differ").inspect("complaint");
            tab.fill("The same again", Client.PASSWORD).follow("Sign up").sees("h1", "Echo");
            String lines = tab.at("figure:has-text('With curl') pre:has-text('/attempts')")
                    .textContent();

            tab.go("/account")
                    .fill("Name", HOSTILE)
                    .click("Make a token")
                    .sees("#tokens li", HOSTILE)
                    .inspect("account");
            Client script = new Client(server, name, tab.at("#tokens pre").innerText());
            Files.writeString(folder.resolve("mine.py"), "print(input())");
            assertThat(Shell.run(Map.of("TOKEN", script.token()), "sh", "-ec", "cd '" + folder + "'\n" + lines)
                            .exited(0))
                    .contains("\"verdict\":\"AC\"");

            tab.follow("Revoke");
            script.get("me").refusal(401);
            tab.fill("Current password", Client.PASSWORD)
                    .fill("New password", "pässword & more+")
                    .fill("The same again", "pässword & more+");
            tab.follow("Change the password")
                    .sees("Your password is changed")
                    .follow("Sign out")
                    .go("/account")
                    .sees("h1", "Sign in");
            anybody().signIn(name, "pässword & more+");
        }
    }

    @Test
    void aVerdictThatTakesAProgramArrivesInPlace() throws IOException {
        Path gate = data.root().resolve("gate-" + newUsername());
        String slug = publish(smallPackage()
                .outputValidator("until [ -e '" + gate + "' ]; do sleep 0.05; done; echo '" + HOSTILE
                        + "' > \"$3/teammessage.txt\"; exit 43"));
        Client student = student();
        student.open(slug);
        try (Tab tab = tabOf(student)) {
            tab.go("/problems/" + slug)
                    .fill("Paste your output", "1")
                    .click("Submit")
                    .sees(".outcome", "is being judged");
            Files.createFile(gate);
            tab.sees(".outcome", "Wrong answer").sees(".outcome", HOSTILE).seesFact("Tries left", "9");
            assertThat(tab.go("/problems").practiceOn(slug)).isEqualTo("Tried");
        }
    }
}
