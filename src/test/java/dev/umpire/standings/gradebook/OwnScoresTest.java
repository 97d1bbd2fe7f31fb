package dev.umpire.standings.gradebook;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.SmallPackage;
import dev.umpire.testing.Surfer;
import io.quarkus.test.junit.QuarkusTest;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;

@QuarkusTest
class OwnScoresTest extends ServiceTest {
    private static String part(String name, int points) {
        return "{name: %s, points: %d, generator: 'generators/make {seed}'}".formatted(name, points);
    }

    private static void solve(Client student, String slug, String part) {
        HeldAttempt attempt = student.open(slug, part);
        assertThat(attempt.verdict(attempt.input())).isEqualTo("AC");
    }

    /** Such as "30 of 100, unsolved", which the board must show as well. */
    private String standing(Client student, String slug) {
        JsonNode own = student.get("me/score").expect(200).json();
        JsonNode problem = own.required("problems")
                .valueStream()
                .filter(one -> one.required("problem").asText().equals(slug))
                .findFirst()
                .orElseThrow();
        JsonNode row = student.get("leaderboard?limit=1&around=" + student.username())
                .expect(200)
                .json()
                .at("/items/0");
        assertThat(own.get("score")).isEqualTo(row.get("score"));
        assertThat(problem.get("solved")).isEqualTo(row.at("/problems/0/solved"));
        return problem.get("score") + " of " + problem.get("full_score")
                + (problem.get("solved").asBoolean() ? ", solved" : ", unsolved");
    }

    @Test
    void practiceShowsWhatTheBoardShows() {
        String slug = publish(smallPackage().parts(part("small", 30), part("large", 70)));
        Client student = student();
        solve(student, slug, "small");
        assertThat(standing(student, slug)).isEqualTo("30 of 100, unsolved");
        solve(student, slug, "large");
        assertThat(standing(student, slug)).isEqualTo("100 of 100, solved");
        String home = Surfer.signIn(student).get("/").expect(200).text();
        assertThat(StringUtils.substringBetween(home, "/problems/" + slug + "\"", "</tr>"))
                .contains("Solved");
    }

    @Test
    void aRenamedPartIsEarnedOnceAndStaysSolved() {
        SmallPackage problem = smallPackage().parts(part("small", 30), part("large", 70));
        String slug = publish(problem);
        Client all = student();
        Client half = student();
        solve(all, slug, "small");
        solve(all, slug, "large");
        solve(half, slug, "small");

        publish(problem.parts(part("hard", 70), part("easy", 30)));
        assertThat(standing(all, slug)).isEqualTo("100 of 100, solved");
        assertThat(half.get("problems/" + slug + "/progress").json().required("parts"))
                .extracting(part -> part.get("name").asText() + " " + part.get("solved"))
                .containsExactly("hard false", "easy true");
        solve(all, slug, "hard");
        assertThat(standing(all, slug)).isEqualTo("100 of 100, solved");
        solve(half, slug, "easy");
        assertThat(standing(half, slug)).isEqualTo("30 of 100, unsolved");
    }

    @Test
    void aPartThatIsSplitIsEarnedOnceAndStaysSolved() {
        SmallPackage problem = smallPackage();
        String slug = publish(problem);
        Client student = student();
        solve(student, slug, "main");
        publish(problem.parts(part("small", 30), part("large", 70)));
        solve(student, slug, "small");
        assertThat(standing(student, slug)).isEqualTo("100 of 100, solved");
    }
}
