package dev.umpire.contest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.Match;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.Surfer;
import io.quarkus.test.junit.QuarkusTest;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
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

    /** They are moved in pages of 20,000. The copies belong to participants with negative ids, who have no accounts. */
    @Test
    void aNewDeadlineReachesEveryAttemptOfAHugeContest() throws SQLException {
        Match match = room.contest(problem).save();
        long first = Long.parseLong(match.open(student, problem, "").id());
        // The planner's statistics then know nothing of the crowd.
        try (Connection connection = database.getConnection();
                Statement statement = connection.createStatement()) {
            statement.execute("analyze attempts");
        }
        sql("""
                with people as (insert into participants select -n from generate_series(1, 20000) n returning id),
                copies as (
                    insert into cases (revision_id, part, seed, pooled, input_size, answer_size)
                    select revision_id, 'copy', people.id, false, 0, 0
                    from attempts a join cases c on c.id = a.case_id, people where a.id = ? returning id, seed)
                insert into attempts (participant_id, problem_id, contest_id, part, case_id, opened_at, expires_at, solved,
                                      tries, tries_used, tries_held)
                select seed, problem_id, contest_id, part, copies.id, opened_at, expires_at, false, 1, 0, 0
                from attempts a, copies where a.id = ? returning 1""", first, first);

        match.atMinute("ends_at", 90).save();

        String moved = """
                select count(*) from attempts
                where contest_id = (select contest_id from attempts where id = ?) and expires_at = ?::timestamptz""";
        assertThat(sql(moved, first, match.minute(91).minusNanos(1000).toString()))
                .containsExactly("20001");
        sql("delete from attempts where participant_id < 0 returning 1");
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
