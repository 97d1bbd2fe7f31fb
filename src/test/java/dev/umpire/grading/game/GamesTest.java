package dev.umpire.grading.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.umpire.account.Role;
import dev.umpire.testing.AtOnce;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.Match;
import dev.umpire.testing.Reply;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.Shell;
import dev.umpire.testing.SmallPackage;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@QuarkusTest
class GamesTest extends ServiceTest {
    private static String play(HeldAttempt attempt, String... moves) {
        return Stream.of(moves)
                .map(move -> attempt.move("", move).expect(200).field("reply"))
                .collect(Collectors.joining(" "));
    }

    private static Reply submission(HeldAttempt attempt, Reply last) {
        return attempt.student().get("submissions/" + last.field("submission")).expect(200);
    }

    @Test
    void theMovesBecomeASubmissionWhenTheGameEnds() {
        HeldAttempt attempt = student().open(publish(smallPackage().game()));
        assertThat(attempt.input()).isEqualTo("reach 10\n");
        assertThat(attempt.triesLeft()).isEqualTo(1);
        assertThat(attempt.move("", "\uFEFF3\r\n").text())
                .contains("\"reply\":\"3\",\"finished\":false,\"verdict\":null");
        assertThat(attempt.submit("10").refusal(409)).contains("/moves");
        assertThat(play(attempt, "3", "3")).isEqualTo("6 9");
        assertThat(attempt.student().get("submissions").each("id")).isEmpty();

        Reply last = attempt.move("", "1").expect(200);
        assertThat(last.text()).contains("\"reply\":\"win\",\"finished\":true,\"verdict\":\"AC\"");
        assertThat(submission(attempt, last).field("score")).isEqualTo("100");
        assertThat(attempt.student()
                        .get("submissions/" + last.field("submission") + "/content")
                        .text())
                .isEqualTo("3\n3\n3\n1\n");
        assertThat(attempt.state()).isEqualTo("solved");
        assertThat(anybody()
                        .get("leaderboard?limit=1&around=" + attempt.student().username())
                        .each("score"))
                .containsExactly("100");
        assertThat(attempt.student().get(attempt.path() + "/moves").each("finished"))
                .containsExactly("false", "false", "false", "true");
        attempt.move("", "1").refusal(409);
        student().get(attempt.path() + "/moves").refusal(404);
        new HeldAttempt(student(), attempt.id()).move("1", "3").refusal(404);
        assertThat(student().open(publish(smallPackage())).move("", "1").refusal(409))
                .contains("no game");
    }

    @Test
    void aNumberedMoveCountsOnceHoweverOftenItIsSent() {
        HeldAttempt attempt = student().open(publish(smallPackage().game()));
        assertThat(AtOnce.run(6, i -> attempt.move("1", "3").expect(200).field("reply")))
                .containsOnly("3");
        assertThat(attempt.move("1", "2").refusal(409)).contains("'3'");
        assertThat(attempt.move("3", "3").refusal(409)).contains("number 2");
        attempt.move("0", "3").refusal(400);
        assertThat(AtOnce.run(3, i -> attempt.move("", "2").expect(200).field("reply")))
                .containsExactlyInAnyOrder("5", "7", "9");
        assertThat(AtOnce.run(4, i -> attempt.move("5", "1").expect(200).text()))
                .allMatch(text -> text.contains("\"AC\""));
        assertThat(attempt.move("2", "2").text()).contains("\"reply\":\"5\",\"finished\":false");
        assertThat(attempt.student().get("submissions").each("id")).hasSize(1);
    }

    @Test
    void anIllegalMoveEndsTheGameWithItsReasonAndWhatIsNoMoveCostsNothing() {
        HeldAttempt attempt = student().open(publish(smallPackage().game()));
        Stream.of("", " \n", "1\n2\n", "1\u00002")
                .forEach(body -> attempt.move("", body).refusal(422));
        attempt.move("", "1".repeat(5000)).refusal(413);
        Reply last = attempt.move("1", "four");
        assertThat(last.text()).contains("\"lose\"", "\"finished\":true", "\"WA\"", "Add 1, 2 or 3.");
        assertThat(attempt.state()).isEqualTo("spent");
    }

    @Test
    void aGameKeepsToItsContest() {
        String slug = publish(smallPackage().game());
        Client student = student();
        Match exam = classroom()
                .enrol(student)
                .contest(slug)
                .with("feedback", "verdict")
                .with("require_source", true)
                .with("attempts", 2)
                .save();
        assertThat(exam.open(student, slug, "main").move("", "9").text()).contains("\"WA\",\"message\":null");
        HeldAttempt second = exam.open(student, slug, "main");
        assertThat(play(second, "3", "3", "3")).isEqualTo("3 6 9");
        clock.advanceTo(exam.minute(61));
        assertThat(second.move("", "1").refusal(409)).contains("expired");
        exam.grant(
                exam.instructor(),
                "extensions",
                student,
                Client.json("ends_at", exam.minute(90).toString()));
        assertThat(play(second, "1")).isEqualTo("win");
        assertThat(exam.board(student).each("score")).containsExactly("100");
        exam.tryToOpen(student, slug, "main").refusal(409);
    }

    @Test
    void aValidatorThatWasKilledBetweenMovesCostsNothing() {
        SmallPackage problem = smallPackage().game();
        HeldAttempt attempt = student().open(publish(problem.flags(problem.slug() + "-mark")));
        assertThat(play(attempt, "3")).isEqualTo("3");
        List<ProcessHandle> validators = Shell.processesNaming(problem.slug() + "-mark");
        assertThat(validators).isNotEmpty().allSatisfy(ProcessHandle::destroyForcibly);
        assertThat(play(attempt, "3", "3", "1")).isEqualTo("6 9 win");
    }

    @Test
    void aValidatorThatWaitsForMoreIsToldThatThereIsNoMore() {
        HeldAttempt attempt = student()
                .open(publish(
                        smallPackage().game().outputValidator("echo two lines; read a; read b || exit 43; exit 42")));
        assertThat(attempt.move("", "one").text()).contains("\"finished\":true", "\"WA\"", "The judge ended the game");
    }

    @Test
    void aFaultOfTheValidatorCostsNoAttemptAndIsJudgedAgainOnceMended() {
        SmallPackage problem =
                smallPackage().game().outputValidator(SmallPackage.GAME.replace("echo win; exit 42", "exit 1"));
        String slug = publish(problem);
        Client student = student();
        Match match =
                classroom().enrol(student).contest(slug).with("attempts", 1).save();
        HeldAttempt attempt = match.open(student, slug, "main");
        play(attempt, "3", "3", "3");
        Reply last = attempt.move("", "1").expect(200);
        assertThat(last.text()).contains("\"finished\":true", "\"JE\"");
        match.tryToOpen(student, slug, "main").expect(201);

        publish(problem.outputValidator(SmallPackage.GAME));
        await().atMost(Duration.ofSeconds(30))
                .until(() -> submission(attempt, last).field("verdict").equals("AC"));
    }

    @Test
    void aNewRevisionTakesOverOnlyTheGamesThatItWouldHavePlayedAlike() {
        SmallPackage problem = smallPackage().game();
        String slug = publish(problem);
        HeldAttempt alike = student().open(slug);
        HeldAttempt otherwise = student().open(slug);
        HeldAttempt overshot = student().open(slug);
        HeldAttempt won = student().open(slug);
        play(alike, "3", "3", "3");
        play(otherwise, "2", "3", "3");
        play(overshot, "3", "3", "3", "3");
        play(won, "2", "2", "3", "3");

        publish(problem.outputValidator(
                SmallPackage.GAME.replace("-eq 10", "-ge 10").replace("echo $sum", "echo $sum | sed s/^2/two/")));
        assertThat(play(alike, "3")).isEqualTo("win");
        assertThat(play(otherwise, "3")).isEqualTo("lose");
        JsonNode rejudge = signedIn(Role.ADMIN).rejudge(slug).json();
        assertThat(rejudge.get("changes").findValuesAsText("username"))
                .containsExactly(overshot.student().username());
        assertThat(rejudge.get("kept").findValuesAsText("username"))
                .containsExactlyInAnyOrder(
                        otherwise.student().username(), won.student().username());
        assertThat(overshot.state()).isEqualTo("solved");
    }

    @Test
    void aLostGameGetsTheHintOfThePlayerThatWouldHaveMadeTheSameMoves() {
        String slug = publish(smallPackage()
                .game()
                .wrongSolution("greedy", "while read line; do echo 3; done", "You always add the most."));
        HeldAttempt greedy = student().open(slug);
        play(greedy, "3", "3", "3", "3");
        assertThat(greedy.hintOf(greedy.student()
                        .get("submissions/"
                                + greedy.student().get("submissions").each("id").get(0))))
                .contains("You always add the most.");
        HeldAttempt other = student().open(slug);
        play(other, "3", "3", "3");
        assertThat(other.hintOf(submission(other, other.move("", "2")))).isEmpty();
    }
}
