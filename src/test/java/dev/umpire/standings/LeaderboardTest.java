package dev.umpire.standings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.account.Role;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.Reply;
import dev.umpire.testing.ServiceTest;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import org.junit.jupiter.api.Test;

@QuarkusTest
class LeaderboardTest extends ServiceTest {
    /** So many points that these students are above those of all other tests. */
    private String richProblem(int small, int large) {
        return publish(smallPackage()
                .parts(
                        "{name: small, points: " + small + ", generator: 'generators/make {seed}'}",
                        "{name: large, points: " + large + ", generator: 'generators/make {seed}'}"));
    }

    private void solve(Client student, String slug, String part) {
        HeldAttempt attempt = student.open(slug, part);
        clock.advance(Duration.ofMinutes(1));
        assertThat(attempt.verdict(attempt.input())).isEqualTo("AC");
    }

    @Test
    void theBestResultOnEachPartCountsOnce() {
        String slug = richProblem(3000, 7000);
        Client third = student();
        Client second = student();
        Client first = student();
        solve(second, slug, "small");
        solve(first, slug, "large");
        solve(first, slug, "small");
        solve(second, slug, "large");
        solve(first, slug, "small");
        first.open(slug, "large").submit("wrong");
        solve(third, slug, "large");
        Client fourth = student();
        solve(fourth, slug, "small");
        solve(signedIn(Role.ADMIN), slug, "large");

        Reply top = anybody().get("leaderboard?limit=3");
        assertThat(top.each("username")).containsExactly(first.username(), second.username(), third.username());
        assertThat(top.each("rank")).containsExactly("1", "1", "3");
        assertThat(top.each("score")).containsExactly("10000", "10000", "7000");
        assertThat(top.each("solved")).containsExactly("1", "1", "0");
        assertThat(top.json().at("/items/0/problems").toString())
                .isEqualTo("[{\"problem\":\"" + slug
                        + "\",\"score\":10000,\"solved\":true,\"submissions\":4,\"first\":true}]");
        assertThat(anybody()
                        .get("leaderboard?limit=1&after="
                                + anybody().get("leaderboard?limit=2").field("next"))
                        .each("username"))
                .containsExactly(third.username());
        assertThat(anybody()
                        .get("leaderboard?limit=3&around=" + third.username())
                        .each("username"))
                .containsExactly(second.username(), third.username(), fourth.username());
    }

    @Test
    void theTagChangesWithTheBoard() {
        HeldAttempt attempt = student().open(publish(smallPackage()));
        String path = "leaderboard?limit=1&around=" + attempt.student().username();
        anybody().get(path).refusal(404);
        attempt.submit("wrong");
        Reply before = anybody().get(path);
        assertThat(before.each("score")).containsExactly("0");
        anybody().get(path, "If-None-Match", before.header("ETag")).expect(304);
        attempt.submit(attempt.input());
        assertThat(anybody()
                        .get(path, "If-None-Match", before.header("ETag"))
                        .expect(200)
                        .each("score"))
                .containsExactly("100");

        signedIn(Role.ADMIN).send("PATCH", "users/" + attempt.student().username(), Client.json("role", "instructor"));
        anybody().get(path).refusal(404);
    }
}
