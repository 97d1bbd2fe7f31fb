package dev.umpire.contest.exam;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.HeldProgram;
import dev.umpire.testing.Match;
import dev.umpire.testing.Reply;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.Setter;
import dev.umpire.testing.Surfer;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** With the feedback {@code none}, a student who was right and one who was wrong must see the same. */
@QuarkusTest
class WithheldResultsTest extends ServiceTest {

    private Classroom room;
    private Client right;
    private Client wrong;

    @BeforeEach
    void openACourse() {
        right = student();
        wrong = student();
        room = classroom().enrol(right, wrong);
    }

    /** All that the routes and the pages tell a student, with their own names and ids taken out. */
    private List<String> seenBy(Client student, Match match, String problem, String submission, String attempt) {
        String own = "submissions/" + submission;
        List<String> paths = new ArrayList<>(List.of(
                own,
                own + "/judgements",
                own + "/lateness",
                own + "/cases",
                own + "/counterexample",
                "submissions",
                "submissions?verdict=AC",
                "submissions?verdict=WA",
                "attempts/" + attempt,
                "me/due",
                "me/notices",
                "me/score?contest=" + match.slug(),
                "problems/" + problem + "/progress",
                "problems/" + problem + "/editorial",
                room.path() + "/grades/" + student.username()));
        Surfer browser = Surfer.signIn(student);
        return Stream.concat(
                        paths.stream().map(path -> student.get(path).text()),
                        Stream.of(
                                        "",
                                        match.path(),
                                        room.path(),
                                        room.path() + "/grades",
                                        "submissions",
                                        "problems/" + problem)
                                .map(path -> browser.get("/" + path)
                                        .expect(200)
                                        .text()
                                        .replaceAll("(?s)<(?:samp|pre).*?</(?:samp|pre)>|<[^>]*>|\\d+ bytes", "")))
                .map(text -> text.replace(student.username(), "me")
                        .replaceAll("(\"id\":|\"attempt\":|s/|ubmission |ttempt )\\d+", "$1"))
                .toList();
    }

    private void awaitJudged(Match match) {
        await().until(() -> !room.instructor()
                .get("submissions?contest=" + match.slug())
                .each("status")
                .contains("pending"));
    }

    @Test
    void anOutputsVerdictShowsNowhereUntilItIsReleased() {
        String problem = publish(smallPackage());
        Match match = room.contest(problem).with("feedback", "none").save();
        HeldAttempt solved = match.open(right, problem, "");
        HeldAttempt failed = match.open(wrong, problem, "");
        Reply accepted = solved.submit(solved.input()).expect(201);
        Reply rejected = failed.submit("no").expect(201);

        assertThat(accepted.field("status") + " " + accepted.field("verdict")).isEqualTo("withheld null");
        assertThat(seenBy(right, match, problem, accepted.field("id"), solved.id()))
                .containsExactlyElementsOf(seenBy(wrong, match, problem, rejected.field("id"), failed.id()));
        assertThat(match.board(wrong).each("score")).containsExactly("0", "0");
        assertThat(wrong.get(room.path() + "/leaderboard").each("score")).containsExactly("0", "0");
        assertThat(wrong.get("icpc/contests/" + match.slug() + "/judgements")
                        .expect(200)
                        .json())
                .isEmpty();
        assertThat(solved.submit("another").expect(201).field("status")).isEqualTo("withheld");
        assertThat(match.board(room.instructor()).each("score")).containsExactly("100", "0");
        assertThat(room.gradebook("?format=canvas").get(0)).doesNotContain("Week 1");

        right.post(match.path() + "/release", "").refusal(403);
        room.instructor().post(match.path() + "/release", "").expect(200);
        assertThat(right.get("submissions/" + accepted.field("id")).field("verdict"))
                .isEqualTo("AC");
        assertThat(solved.state()).isEqualTo("solved");
        assertThat(match.board(wrong).each("score")).containsExactly("100", "0");
        assertThat(right.get(room.path() + "/grades/" + right.username()).field("total"))
                .isEqualTo("100");

        clock.advance(Duration.ofSeconds(1));
        assertThat(failed.submit(failed.input()).field("status")).isEqualTo("withheld");
        assertThat(failed.state()).isEqualTo("open");
        assertThat(match.board(right).each("score")).containsExactly("100", "0");
        match.with("feedback", "verdict").save();
        assertThat(failed.state()).isEqualTo("solved");
        assertThat(match.board(right).each("score")).containsExactly("100", "100");
    }

    @Test
    void norDoesAProgramsNotEvenAfterARejudge() {
        Sandboxes.require("python3");
        Setter setter = new Setter(room.instructor(), smallPackage().secret("1", "1"));
        String problem = setter.release();
        Match match = room.contest(problem)
                .with("feedback", "none")
                .with("programs", 2)
                .save();
        HeldProgram accepted = HeldProgram.python(right, problem, HeldProgram.ECHO);
        HeldProgram broken = HeldProgram.python(wrong, problem, "print((");
        awaitJudged(match);
        setter.problem().parts("{name: main, points: 150, generator: 'generators/make {seed}'}");
        setter.release();
        setter.rejudge("");

        assertThat(seenBy(right, match, problem, accepted.id(), "0"))
                .containsExactlyElementsOf(seenBy(wrong, match, problem, broken.id(), "0"));
        assertThat(right.get(accepted.path() + "/cases").field("stage")).isEqualTo("withheld");
        room.instructor().post(match.path() + "/release", "").expect(200);
        assertThat(accepted.result()).isEqualTo("AC 150");
    }

    @Test
    void aGameEndsWithoutItsVerdict() {
        String game = publish(smallPackage().game());
        HeldAttempt attempt = room.contest(game).with("feedback", "none").save().open(right, game, "");
        Stream.of("3", "3", "3").forEach(move -> attempt.move("", move).expect(200));
        Reply last = attempt.move("", "1").expect(200);
        assertThat(last.field("finished") + " " + last.field("verdict")).isEqualTo("true null");
        assertThat(attempt.state()).isEqualTo("spent");
    }
}
