package dev.umpire.contest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.Match;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.Surfer;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class DeadlinesTest extends ServiceTest {
    private Classroom room;
    private Client student;
    private Client other;
    private String problem;

    @BeforeEach
    void openACourseOnTheMinute() {
        clock.advanceTo(clock.instant().truncatedTo(ChronoUnit.MINUTES).plusSeconds(60));
        student = student();
        other = student();
        room = classroom().enrol(student, other);
        problem = publish(smallPackage());
    }

    @Test
    void workSentInTheDeadlinesMinuteIsInTime() {
        Match match = room.contest(problem);
        match.with("late", Map.of("until", match.minute(600).toString(), "percent_per_day", 10))
                .save();
        clock.advanceTo(match.minute(60).plusSeconds(2));
        match.solve(student, problem, "");
        assertThat(Surfer.signIn(student).get("/" + match.path()).text())
                .contains("Due in")
                .doesNotContain("Late: closes", "Your own deadline");
        clock.advanceTo(match.minute(61));
        match.solve(other, problem, "");
        assertThat(match.board(room.instructor()).each("score")).containsExactly("100", "90");
    }

    @Test
    void anAssignmentStillClaimsAndTakesWorkInItsLastMinute() {
        Match match = room.contest(problem).save();
        HeldAttempt early = match.open(other, problem, "");
        clock.advanceTo(match.minute(61).minusNanos(1000));
        HeldAttempt late = student.open(problem);
        assertThat(late.judged(late.input()).field("contest")).isEqualTo(match.slug());
        assertThat(early.state()).isEqualTo("open");
        assertThat(Surfer.signIn(other).get("/").text()).contains("/" + match.path() + "\"");
        clock.advanceTo(match.minute(61));
        early.submit(early.input()).refusal(409);
        assertThat(room.gradebook("")).anyMatch(line -> line.endsWith(",100.00,100.00"));
    }

    @Test
    void anExtensionAndItsLateDaysIncludeTheirMinutes() {
        Match match = room.contest(problem);
        match.with("late", Map.of("until", match.minute(70).toString(), "percent_per_day", 10))
                .save();
        HeldAttempt attempt = match.open(other, problem, "");
        String until = Client.json("ends_at", match.minute(90).toString());
        match.grant(room.instructor(), "extensions", student, until).expect(200);
        match.grant(room.instructor(), "extensions", other, until).expect(200);
        clock.advanceTo(match.minute(90).plusSeconds(59));
        match.solve(student, problem, "");
        clock.advanceTo(match.minute(100).plusSeconds(59));
        assertThat(attempt.verdict(attempt.input())).isEqualTo("AC");
        assertThat(match.board(room.instructor()).each("score")).containsExactly("100", "90");
    }

    @Test
    void anIcpcContestEndsOnTheSecondAlsoForAttemptsFromBeforeItWasOne() {
        Match match = room.contest(problem).save();
        HeldAttempt attempt = match.open(student, problem, "");
        match.with("scoring", "icpc").save();
        clock.advanceTo(match.minute(60));
        assertThat(attempt.state()).isEqualTo("open");
        clock.advance(Duration.ofNanos(1000));
        attempt.submit(attempt.input()).refusal(409);
        match.tryToOpen(other, problem, "").refusal(409);
    }
}
