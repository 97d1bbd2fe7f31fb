package dev.umpire.standings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.account.Role;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.LineStream;
import dev.umpire.testing.Match;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.Surfer;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class PseudonymsTest extends ServiceTest {
    private static final String POINT = "{\"points\": 1, \"reason\": \"To be listed\"}";

    private String problem;
    private Client ann;
    private Client bob;

    @BeforeEach
    void publishAProblem() {
        problem = publish(smallPackage());
        ann = student();
        bob = student();
    }

    private void practise(Client student) {
        HeldAttempt attempt = student.open(problem);
        assertThat(attempt.verdict(attempt.input())).isEqualTo("AC");
    }

    @Test
    void noBoardOfACourseShowsALoginToAClassmate() {
        Classroom room = classroom().enrol(ann, bob);
        Match match = room.contest(problem).with("leaderboard", "public").save();
        match.solve(ann, problem, "");
        String pseudonym = match.board(bob).each("username").get(0);
        String board = match.path() + "/leaderboard";
        for (String path : List.of(
                board,
                board + "/history",
                board + "?around=" + pseudonym,
                room.path() + "/leaderboard",
                room.path() + "/leaderboard/history",
                "icpc/" + match.path() + "/teams")) {
            assertThat(bob.get(path).expect(200).text()).contains(pseudonym).doesNotContain(ann.username());
            assertThat(ann.get(path).text()).contains(ann.username());
            assertThat(room.instructor().get(path).text()).contains(ann.username());
        }
        assertThat(anybody().get(board).each("username")).containsExactly(pseudonym);
        bob.get(board + "?around=" + ann.username()).refusal(404);
        try (LineStream events = new LineStream(bob, board + "/events")) {
            assertThat(events.event().each("username")).containsExactly(pseudonym);
        }
        for (String page : List.of(
                Surfer.signIn(bob).get("/" + board).text(),
                Surfer.signIn(room.instructor())
                        .get("/" + board + "?view=projector")
                        .text())) {
            assertThat(page).contains(pseudonym).doesNotContain(ann.username());
        }
        assertThat(Surfer.signIn(ann).get("/" + board).text()).contains("Others see you as", pseudonym);
    }

    @Test
    void theOverallBoardShowsNoLoginThatARosterListed() {
        classroom().enrol(ann);
        practise(ann);
        practise(bob);
        anybody().get("leaderboard?around=" + ann.username()).refusal(404);
        anybody().get("leaderboard?around=" + bob.username()).expect(200);
        String shown = ann.get("me/alias").field("practice_name");
        assertThat(anybody().get("leaderboard?limit=1&around=" + shown).each("score"))
                .containsExactly("100");
        assertThat(signedIn(Role.ADMIN)
                        .get("leaderboard?limit=1&around=" + shown)
                        .each("username"))
                .containsExactly(ann.username());
    }

    @Test
    void listingSomebodyOnABoardOfYourOwnTellsNothingOfWhoTheyAreElsewhere() {
        String alias = "Alias" + ann.username();
        Classroom home = classroom().enrol(ann, bob);
        ann.send("PUT", "me/alias", Client.json("alias", alias)).expect(200);
        Match homework = home.contest(problem).with("leaderboard", "public").save();
        homework.solve(ann, problem, "");
        homework.solve(bob, problem, "");
        List<String> names = homework.board(anybody()).each("username");
        assertThat(names).contains(alias);
        List<String> ids =
                anybody().get("icpc/" + homework.path() + "/teams").json().findValuesAsText("id");

        Classroom other = classroom().enrol(ann, bob);
        Client curious = other.instructor();
        Match open = Match.draft(curious, clock, problem).save();
        for (Match match : List.of(other.contest(problem).save(), open)) {
            match.grant(curious, "adjustments", ann, POINT).expect(200);
            match.grant(curious, "adjustments", bob, POINT).expect(200);
            String board = match.path() + "/leaderboard";
            String teams = "icpc/" + match.path() + "/teams";
            assertThat(curious.get(teams).text()).doesNotContain(names);
            assertThat(curious.get(teams).json().findValuesAsText("id"))
                    .hasSize(2)
                    .doesNotContainAnyElementsOf(ids);
            assertThat(Surfer.signIn(curious)
                            .get("/" + board + "?view=projector")
                            .text())
                    .doesNotContain(names);
            curious.get(board + "?around=" + alias).refusal(404);
        }

        open.solve(ann, problem, "");
        assertThat(open.board(bob).each("username")).containsExactly(alias, bob.username());
    }

    @Test
    void aStudentChoosesTheCoursesThatShowTheirAlias() {
        String alias = "Alias" + ann.username();
        Classroom shown = classroom().enrol(ann, bob);
        Classroom hidden = classroom().enrol(ann, bob);
        for (Classroom room : List.of(shown, hidden)) {
            room.contest(problem).save().grant(room.instructor(), "adjustments", ann, POINT);
        }
        String pseudonym =
                bob.get(hidden.path() + "/leaderboard").each("username").get(0);
        Surfer browser = Surfer.signIn(ann);
        browser.post("/account/alias", "alias", alias, "courses", shown.slug()).expect(303);
        ann.send("PUT", "me/alias", ann.get("me/alias").text()).expect(200);
        assertThat(bob.get(shown.path() + "/leaderboard").each("username")).containsExactly(alias);
        assertThat(bob.get(hidden.path() + "/leaderboard").each("username")).containsExactly(pseudonym);
        assertThat(browser.get("/account").text()).contains(alias, pseudonym);
        ann.send("PUT", "me/alias", "{\"alias\": \"x\", \"courses\": [\"unknown\"]}")
                .refusal(422);
    }
}
