package dev.umpire.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.account.Role;
import dev.umpire.testing.BrowserTest;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.Match;
import dev.umpire.testing.Reply;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.SmallPackage;
import dev.umpire.testing.Tab;
import dev.umpire.testing.Zips;
import io.quarkus.test.junit.QuarkusTest;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;

@QuarkusTest
class InstructorJourneyTest extends BrowserTest {
    private static final ZoneId ZONE = ZoneId.of("America/New_York");

    private String inDays(int days) {
        return LocalDateTime.ofInstant(clock.instant(), ZONE)
                .plusDays(days)
                .withHour(12)
                .truncatedTo(ChronoUnit.HOURS)
                .toString();
    }

    @Test
    void anInstructorRunsATermInTheBrowser() {
        Sandboxes.require();
        Client instructor = signedIn(Role.INSTRUCTOR);
        String slug = "double-" + instructor.username();
        String course = "term-" + instructor.username();
        String homework = course + "-week-1";
        String username = newUsername();
        try (Tab tab = visitor().signIn(instructor.username())) {
            writeAProblemWithAFault(tab, slug);
            makeTheCourse(tab, course);
            Client student = importTheRoster(tab, username);
            setTheHomework(tab, course, slug);

            HeldAttempt attempt = student.open(slug);
            BigInteger given = new BigInteger(attempt.input().strip());
            Reply sent = attempt.judged(given + "\n" + given.shiftLeft(1) + "\n");
            assertThat(sent.field("verdict")).isEqualTo("WA");
            String appeal = "/submissions/" + sent.field("id");
            tab.go(appeal)
                    .sees("First difference")
                    .sees(".outcome", "Wrong answer · 0 points")
                    .inspect("appeal");
            assertThat(tab.at("mark").allInnerTexts())
                    .containsExactly(given.shiftLeft(1).toString(), given.pow(2).toString());

            mendAndRejudge(tab, slug);
            tab.go(appeal)
                    .sees("There is no difference")
                    .sees("by revision 2")
                    .sees("[aria-label='Every judgement']", "replaced")
                    .sees(".outcome", "Accepted · 100 points");
            assertThat(tab.column("Points")).containsExactly("100", "0");
            assertThat(tab.download("Download the answer")).isEqualTo(given + "\n" + given.shiftLeft(1) + "\n");

            tab.follow("Grant time or points").fill("Their deadline", inDays(9)).follow("Grant the extension");
            tab.fill("Points", "-2.5").at("[name=reason]").last().fill(HOSTILE);
            tab.at("[name=username]").last().fill(username);
            tab.follow("Make the adjustment").inspect("extensions");
            assertThat(tab.column("Points")).containsExactly("-2.5");
            assertThat(tab.column("Time factor")).containsExactly("1");
            assertThat(Instant.parse(student.get("contests/" + homework)
                            .json()
                            .at("/yours/ends_at")
                            .asText()))
                    .isEqualTo(LocalDateTime.parse(inDays(9)).atZone(ZONE).toInstant());
            tab.follow("Log").sees(HOSTILE).sees("tbody tr", "Points: 0 → -2.5").inspect("log");

            tab.go("/courses/" + course + "/gradebook").sees("thead", "of 200").inspect("gradebook");
            assertThat(tab.column("Total")).containsExactly("97.5");
            assertThat(tab.download("Download the grades")).contains(username, "97.50");
            tab.follow("=Zoë " + HOSTILE)
                    .sees("tbody", "97.5 of 200")
                    .sees("tbody", "Given by hand -2.5")
                    .inspect("student")
                    .follow("Drop")
                    .sees("is dropped")
                    .follow("Show the dropped students")
                    .follow("Enrol again");
            tab.follow("Settings")
                    .inspect("course-settings")
                    .fill("Title of the copy", course + " again")
                    .fill("Day on which", "2099-09-01");
            tab.follow("Copy the course").sees("This is the copy").sees("tbody", "2099");
        }
    }

    /** Its reference squares where it should double. */
    private void writeAProblemWithAFault(Tab tab, String slug) {
        tab.follow("Teach").inspect("teach").follow("Write a problem");
        tab.fill("Title", "Twice \"over\": " + HOSTILE).fill("Slug", slug).fill("Text", "Print $n$, then $2n$.");
        tab.click("A sample of your own").click("A generator of your own");
        tab.fill("Source of the generator", "import sys\nprint(int(sys.argv[1]) + 3)");
        tab.fill("Source of the reference", "n = int(input())\nprint(n)\nprint(n * n)")
                .fill("Sample input", "2");
        tab.click("Save and check")
                .sees(".complaint", "both its input and its answer")
                .inspect("simple-problem");
        tab.fill("Its answer", "2\n4")
                .follow("Save and check")
                .sees("h1", "Passed")
                .inspect("report");
        tab.follow("Preview and try it")
                .sees("not published")
                .sees("h1", "Twice \"over\": " + HOSTILE)
                .follow("Back to its check");
        tab.field("Only in contests").check();
        tab.follow("Publish").sees("Published for contests");
        anybody().get("problems/" + slug).refusal(404);
    }

    private void makeTheCourse(Tab tab, String course) {
        tab.go("/teach")
                .follow("New course")
                .fill("Title", course.replace('-', ' '))
                .inspect("new-course");
        assertThat(tab.field("Time zone").inputValue()).isIn("Asia/Kolkata", "Asia/Calcutta");
        tab.field("Time zone").selectOption(ZONE.getId());
        tab.follow("Make the course").sees("There is no assignment yet");
    }

    private Client importTheRoster(Tab tab, String username) {
        tab.follow("Roster")
                .drop("form[data-drop]", "bad.csv", "username,email\nann,not an address\n".getBytes(UTF_8))
                .click("Preview")
                .sees(".complaint", "ine 2");
        tab.drop(
                "form[data-drop]",
                "class.csv",
                ("username;name\r\n" + username + ";=Zoë " + HOSTILE + "\r\n")
                        .getBytes(Charset.forName("windows-1252")));
        tab.click("Preview").seesFact("Added", "1").seesFact("Dropped", "0").inspect("roster-preview");
        assertThat(sql("select id from accounts where username = ?", username)).isEmpty();
        tab.click("Import this roster").sees("h1", "Password links").inspect("password-links");
        String row = tab.download("Download for a mail merge").lines().toList().get(1);
        assertThat(row).startsWith(username + ",'=Zoë");
        try (Tab student = visitor()) {
            student.go(row.substring(row.indexOf("http")))
                    .inspect("set-password")
                    .fill("New password", Client.PASSWORD)
                    .fill("The same again", Client.PASSWORD);
            student.follow("Set the password").sees("h1", "Zoë " + HOSTILE);
        }
        tab.follow("Back to the roster")
                .follow("Make a join link")
                .sees("/join/")
                .inspect("roster");
        return anybody().signIn(username, Client.PASSWORD);
    }

    private void setTheHomework(Tab tab, String course, String slug) {
        tab.go("/courses/" + course)
                .follow("New assignment")
                .fill("Title", "Week 1")
                .fill("Start", inDays(-1))
                .fill("Deadline", inDays(-2));
        tab.at("[value=nim]").check();
        tab.at("[value=" + slug + "]").check();
        tab.click("Make the assignment").sees(".complaint", "The deadline must be after the start.");
        tab.at("[name=ends_at][aria-invalid=true]").waitFor();
        tab.fill("Deadline", inDays(7)).inspect("contest-form").follow("Make the assignment");
        assertThat(tab.at("tbody th").allInnerTexts())
                .containsExactly("Find a Winning Move", "Twice \"over\": " + HOSTILE);
        assertThat(tab.column("Points")).containsExactly("100", "100");
        tab.fill("Announcement", "Welcome")
                .follow("Announce")
                .sees("The announcement is out")
                .inspect("contest-of-staff");
    }

    private void mendAndRejudge(Tab tab, String slug) {
        tab.go("/problems/" + slug + "/revisions/1")
                .follow("Edit")
                .fill("Source of the reference", "n = int(input())\nprint(n)\nprint(2 * n)");
        tab.follow("Save and check").sees("h1", "Passed").follow("Publish").inspect("revisions");
        tab.follow("Preview a rejudge")
                .sees("h1", "ready")
                .sees("Gains")
                .seesFact("Submissions", "1")
                .seesFact("Students who gain", "1")
                .seesFact("Students who lose", "0")
                .inspect("rejudge");
        assertThat(tab.column("Before")).containsExactly("0");
        assertThat(tab.column("After")).containsExactly("100");
        tab.follow("Apply the rejudge").sees("h1", "applied");
    }

    @Test
    void staffWatchThePoolsFillBeforeTheStart() {
        Classroom room = classroom().enrol(student(), student());
        String broken = publish(smallPackage().generator("exit 1"));
        Match match = room.contest(publish(smallPackage()), broken)
                .atMinute("starts_at", 24 * 60 + 1)
                .atMinute("ends_at", 25 * 60)
                .save();
        try (Tab tab = tabOf(match.instructor())) {
            tab.go("/" + match.path())
                    .sees("Inputs for the start")
                    .sees("0 of 2")
                    .sees("2 are expected")
                    .inspect("pools-to-fill");
            clock.advanceTo(match.minute(1));
            tab.sees("2 of 2").sees("Its programs fail");
        }
        match.instructor().delete(match.path()).expect(204);
    }

    @Test
    void aDroppedZipGetsItsReport() {
        Sandboxes.require();
        SmallPackage problem = smallPackage().file("data/sample/1.ans", "8\n");
        try (Tab tab = tabOf(signedIn(Role.INSTRUCTOR))) {
            tab.go("/teach")
                    .drop("form[data-drop]", problem.slug() + ".zip", "no zip".getBytes(UTF_8))
                    .click("Upload and check")
                    .sees(".complaint", "zip");
            tab.drop("form[data-drop]", problem.slug() + ".zip", Zips.of(problem.folder()))
                    .follow("Upload and check");
            tab.sees("h1", "Failed").sees("data/sample/1.ans").inspect("failed-report");
            assertThat(tab.page().url()).endsWith("/problems/" + problem.slug() + "/revisions/1");
            assertThat(tab.at("[name=visibility]").count()).isZero();
        }
    }

    @Test
    void anAdminMakesAnInstructorAndLooksAtTheServer() {
        String name = newUsername();
        try (Tab tab = tabOf(signedIn(Role.ADMIN))) {
            tab.follow("Admin")
                    .fill("Username", name)
                    .fill("Full name", HOSTILE)
                    .follow("Make the account");
            tab.field("Instructor").check();
            tab.follow("Save the role")
                    .click("Make a password link")
                    .sees("pre", "/welcome/")
                    .inspect("user");
            String secret = StringUtils.substringAfterLast(tab.at("pre").innerText(), "/");
            assertThat(anybody()
                            .send("PUT", "password-links/" + secret, Client.json("password", Client.PASSWORD))
                            .field("role"))
                    .isEqualTo("instructor");
            tab.follow("Admin")
                    .fill("Name or role", name.toUpperCase(Locale.ROOT))
                    .follow("Search")
                    .inspect("users");
            assertThat(tab.at("tbody th").allInnerTexts()).containsExactly(name);
            assertThat(tab.column("Role")).containsExactly("instructor");
            tab.follow("Server")
                    .sees("#jobs", "refill-pools")
                    .sees("#pools", "Predict the Winner")
                    .inspect("server");
            tab.go("/contests")
                    .inspect("contests")
                    .go("/problems/no-such-thing")
                    .sees("There is no problem")
                    .inspect("error");
            tab.forgive("404");
        }
    }
}
