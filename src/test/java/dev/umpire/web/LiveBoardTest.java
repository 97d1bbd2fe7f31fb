package dev.umpire.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.BoundingBox;
import dev.umpire.account.Role;
import dev.umpire.testing.BrowserTest;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.Match;
import dev.umpire.testing.Tab;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@QuarkusTest
class LiveBoardTest extends BrowserTest {
    @Test
    void aBoardMovesKeepsMyRowAndHidesWhatIsFrozen() {
        String slug = publish(smallPackage());
        Client ann = student();
        Client bob = student();
        Client cat = student();
        Classroom room = classroom().enrol(ann, bob, cat);
        ann.send("PUT", "me/alias", Client.json("alias", "Alias" + ann.username()))
                .expect(200);
        bob.send("PUT", "me/alias", Client.json("alias", bob.username())).expect(200);
        Match match = room.contest(slug)
                .with("scoring", "icpc")
                .atMinute("freeze_at", 30)
                .save();
        String board = "/" + match.path() + "/leaderboard";
        try (Tab student = tabOf(bob);
                Tab staff = tabOf(room.instructor())) {
            student.go(board + "?limit=1").sees("#connection", "Live").sees("Nobody is listed");
            clock.advanceTo(match.minute(7));
            match.solve(ann, slug, "main");
            student.sees("tbody tr", "Alias" + ann.username())
                    .sees(".first", "solved first")
                    .sees(".first", "7 min");
            match.fail(bob, slug, "main");
            student.sees("tr.own", "not solved").sees(".u-legend", "Alias" + ann.username());
            assertThat(student.at("#standings tbody tr td:first-child").allInnerTexts())
                    .containsExactly("1", "2");

            clock.advanceTo(match.minute(31));
            student.sees("#board", "Frozen since");
            match.solve(bob, slug, "main");
            match.solve(cat, slug, "main");
            student.sees("tr.own", "1 pending").go(board).inspect("board");
            assertThat(student.at(".cell > .good").count()).isZero();

            staff.go(board)
                    .sees("#board", "You see every result")
                    .sees("tr[data-name=" + bob.username() + "]", "31 min");
            staff.follow("Projector view")
                    .sees("tr[data-name=" + bob.username() + "]", "1 pending")
                    .sees("tbody tr", "Alias")
                    .inspect("projector");
            assertThat(staff.at("tr[data-name=" + ann.username() + "], .cell > .good")
                            .count())
                    .isZero();

            staff.go("/" + match.path()).follow("End the freeze");
            student.sees("tr.own", "51");
            student.go("/courses/" + room.slug() + "/leaderboard")
                    .sees("thead", "Week 1")
                    .inspect("course-board");
        }
    }

    @Test
    void myRowStaysInSightOnALongBoard() {
        String slug = publish(smallPackage());
        Match match = Match.draft(signedIn(Role.INSTRUCTOR), clock, slug).save();
        List<Client> students = Stream.generate(this::student).limit(20).toList();
        students.forEach(student -> match.grant(
                        match.instructor(),
                        "adjustments",
                        student,
                        "{\"points\": " + (40 - students.indexOf(student)) + ", \"reason\": \"For the test\"}")
                .expect(200));
        try (Tab tab = tabOf(students.get(18))) {
            tab.go("/" + match.path() + "/leaderboard");
            BoundingBox table = tab.at("#standings").boundingBox();
            BoundingBox mine = tab.at("tr.own th").boundingBox();
            assertThat(tab.at("#standings table").boundingBox().height).isGreaterThan(table.height + 3 * mine.height);
            assertThat(mine.y + mine.height).isLessThanOrEqualTo(table.y + table.height);
            tab.fill("Username to find", students.get(3).username().toUpperCase(Locale.ROOT))
                    .follow("Find")
                    .sees("tr[aria-current]", "37");
        }
    }

    @Test
    void theClocksFollowADeadlineThatMovesAndPasses() {
        Client ann = student();
        Classroom room = classroom().enrol(ann);
        Match match = room.contest(publish(smallPackage())).save();
        String board = "/" + match.path() + "/leaderboard";
        try (Tab student = tabOf(ann);
                Tab projector = tabOf(room.instructor())) {
            student.holdTimers().go(board).sees("#connection", "Live");
            projector.holdTimers().go(board + "?view=projector").sees("#connection", "Live");
            match.atMinute("ends_at", 210).save();
            for (Tab tab : List.of(student, projector)) {
                tab.skip(Duration.ofSeconds(30))
                        .sees(".heading .badge", "Due in 3 h")
                        .sees("#connection", "Live");
            }
            clock.advanceTo(match.minute(215));
            for (Tab tab : List.of(student, projector)) {
                tab.skip(Duration.ofMinutes(215)).sees(".heading .badge", "Closed");
            }
        }
    }

    @Test
    void theProjectorShowsNoBoardThatIsForStaff() {
        String slug = publish(smallPackage());
        Client ann = student();
        Classroom room = classroom().enrol(ann);
        Match match = room.contest(slug).save();
        match.solve(ann, slug, "main");
        try (Tab projector = tabOf(room.instructor())) {
            projector.go("/" + match.path() + "/leaderboard?view=projector").sees("tbody", "100");
            match.with("leaderboard", "staff").save();
            projector.sees("#board", "for staff only");
            assertThat(projector.at("#board").innerHTML()).doesNotContain("<tr", "data-plotted");
        }
    }

    @Test
    void aPhoneShowsTheScoreBesideALongUsernameAndColumnsHaveTitles() {
        String slug = publish(smallPackage());
        Client ann = anybody().register(newUsername() + "w".repeat(50));
        HeldAttempt practice = ann.open(slug);
        practice.verdict(practice.input());
        Match match = Match.draft(signedIn(Role.INSTRUCTOR), clock, slug).save();
        match.solve(ann, slug, "main");
        try (Tab tab = tabOf(ann)) {
            tab.page().setViewportSize(360, 800);
            tab.go("/" + match.path() + "/leaderboard");
            BoundingBox score = tab.at("tr.own td.number strong").boundingBox();
            BoundingBox table = tab.at("#standings").boundingBox();
            assertThat(score.x + score.width).isLessThanOrEqualTo(table.x + table.width);
            String title = ann.get("problems/" + slug).field("title");
            assertThat(tab.at("thead a").innerText()).isEqualTo(title).isNotEqualTo(slug);
            assertThat(tab.go("/leaderboard").at("#column-" + slug).innerText()).isEqualTo(title);
        }
    }
}
