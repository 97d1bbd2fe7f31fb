package dev.umpire.web;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import dev.umpire.testing.BrowserTest;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.Match;
import dev.umpire.testing.Tab;
import io.quarkus.test.junit.QuarkusTest;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Makes the README's pictures from a sample class. It is no test: run it as {@code ./mvnw test -Dtest=Screenshots}. */
@QuarkusTest
class Screenshots extends BrowserTest {
    private static final List<List<String>> PARTS = List.of(
            List.of("guesscount", "small"),
            List.of("guesscount", "large"),
            List.of("marbles", "small"),
            List.of("marbles", "large"),
            List.of("digits", "main"),
            List.of("josephus", "small"),
            List.of("josephus", "large"));

    private final Random random = new Random(4);

    @Test
    void takeThePictures() {
        Client instructor = anybody().signIn("admin", Client.PASSWORD);
        List<Client> students = IntStream.rangeClosed(1, 7)
                .mapToObj(number -> anybody().register("student" + number))
                .toList();
        Match lab = Classroom.open(instructor, clock)
                .enrol(students.toArray(Client[]::new))
                .contest("guesscount", "marbles", "digits", "josephus")
                .with("title", "Lab 3: Games")
                .atMinute("ends_at", 120)
                .save();
        Client me = students.get(2);
        for (int step = 0; step < PARTS.size(); step++) {
            for (Client student : students) {
                if (step < PARTS.size() - students.indexOf(student) / 2
                        && !(student.equals(me) && step == PARTS.size() - 1)) {
                    work(lab, student, PARTS.get(step));
                }
            }
        }
        HeldAttempt attempt = lab.open(me, "josephus", "large");
        List<String> lines = answerTo(attempt)
                .lines()
                .map(line -> Long.toString(Long.parseLong(line) - 1))
                .toList();
        try (Tab tab = chromium()
                .open(server, new Browser.NewContextOptions().setTimezoneId("UTC"))
                .signIn(me.username())) {
            tab.go("/problems/josephus")
                    .fill("Paste your output", String.join("\n", lines))
                    .click("Submit")
                    .sees(".outcome", "Hint");
            save(tab, "problem", 1000);
            tab.page().emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
            save(tab.go("/" + lab.path() + "/leaderboard").sees("#connection", "Live"), "leaderboard", 1130);
            tab.page().emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.LIGHT));
            tab.signIn("admin")
                    .go("/submissions/" + me.get("submissions").each("id").get(0));
            save(tab.sees("First difference"), "appeal", 660);
        }
    }

    private void work(Match lab, Client student, List<String> part) {
        clock.advance(Duration.ofSeconds(20 + random.nextInt(200)));
        HeldAttempt attempt = lab.open(student, part.get(0), part.get(1));
        if (random.nextInt(4) == 0) {
            attempt.judged("0");
        }
        if (random.nextInt(7) > 0) {
            attempt.judged(answerTo(attempt));
        }
    }

    private static void save(Tab tab, String name, int height) {
        tab.page().setViewportSize(1200, height);
        tab.page().evaluate("scrollTo(0, 0)");
        tab.page().screenshot(new Page.ScreenshotOptions().setPath(Path.of("docs/images", name + ".png")));
    }
}
