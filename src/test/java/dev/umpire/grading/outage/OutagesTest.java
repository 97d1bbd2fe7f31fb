package dev.umpire.grading.outage;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.umpire.testing.AtOnce;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.Match;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.Surfer;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class OutagesTest extends ServiceTest {
    private Classroom room;
    private Client student;
    private Client other;

    @BeforeEach
    void openACourse() {
        student = student();
        other = student();
        room = classroom().enrol(student, other);
    }

    /** Time passes on both clocks, and no node's heartbeat reaches the database. */
    private void downUntil(Instant end) {
        awaitRow("select from heartbeat");
        QuarkusTransaction.requiringNew().run(() -> {
            sql(
                    "update heartbeat set node_time = ?::timestamptz, database_time = now() - ?::interval returning 1",
                    clock.instant().toString(),
                    Duration.between(clock.instant(), end).toString());
            clock.advanceTo(end);
        });
    }

    private JsonNode outages(Match match) {
        return room.instructor()
                .get(match.path() + "/outages")
                .expect(200)
                .json()
                .get("items");
    }

    @Test
    void anAttemptWhoseWindowRanInAnOutageIsGivenBackOnce() {
        String problem = publish(smallPackage().partWith("window: 60s"));
        Client solver = student();
        Match match = room.enrol(student, other, solver)
                .contest(problem)
                .with("attempts", 1)
                .atMinute("ends_at", 600)
                .save();
        match.open(other, problem, "");
        clock.advanceTo(match.minute(2));
        match.solve(solver, problem, "");
        HeldAttempt lost = match.open(student, problem, "");
        downUntil(match.minute(7));

        List<String> next =
                AtOnce.run(4, thread -> match.open(student, problem, "").id());
        assertThat(next).containsOnly(next.get(0)).doesNotContain(lost.id());
        student.delete("attempts/" + next.get(0)).expect(204);
        match.tryToOpen(student, problem, "").refusal(409);
        match.tryToOpen(other, problem, "").refusal(409);
        assertThat(Surfer.signIn(student).get("/").text()).containsOnlyOnce("The server was down");

        JsonNode outages = outages(match);
        assertThat(outages.findValuesAsText("began_at"))
                .containsExactly(match.minute(2).toString());
        assertThat(outages.findValuesAsText("ended_at"))
                .containsExactly(match.minute(7).toString());
        assertThat(outages.findValuesAsText("username")).containsExactly(student.username());
        assertThat(outages.findValuesAsText("attempt")).containsExactly(lost.id());
        Surfer staff = Surfer.signIn(room.instructor());
        assertThat(staff.get("/" + match.path()).text()).contains("1 student was affected");
        assertThat(staff.get("/" + match.path() + "/outages").text())
                .contains(student.username(), "Echo", "given back")
                .doesNotContain(other.username());
        student.get(match.path() + "/outages").refusal(403);
        classroom().instructor().get(match.path() + "/outages").refusal(404);
    }

    @Test
    void staffSeeWhoHadWorkLeftAtADeadlineAlsoAfterMovingIt() {
        String problem = publish(smallPackage());
        Client extended = student();
        Match match = room.enrol(student, other, extended).contest(problem).save();
        match.grant(
                        room.instructor(),
                        "extensions",
                        extended,
                        Client.json("ends_at", match.minute(600).toString()))
                .expect(200);
        match.solve(other, problem, "");
        clock.advanceTo(match.minute(50));
        downUntil(match.minute(70));

        assertThat(outages(match).findValuesAsText("username")).containsExactly(student.username());
        match.atMinute("ends_at", 120).save();
        assertThat(outages(match).findValuesAsText("deadline"))
                .containsExactly(match.minute(60).toString());
        assertThat(Surfer.signIn(room.instructor())
                        .get("/" + match.path() + "/outages")
                        .text())
                .contains("/extensions?student=" + student.username());
        assertThat(Surfer.signIn(student).get("/").text()).contains("The server was down");
    }

    @Test
    void theEndOfALateDayIsADeadlineToo() {
        Match match = room.enrol(student).contest(publish(smallPackage()));
        match.with("late", Map.of("until", match.minute(9000).toString(), "percent_per_day", 10))
                .save();
        clock.advanceTo(match.minute(600));
        downUntil(match.minute(610));
        assertThat(outages(match)).hasSize(1);
        assertThat(outages(match).findValuesAsText("username")).isEmpty();
        // Wide enough for a day of 23 or 25 hours.
        clock.advanceTo(match.minute(23 * 60 + 30));
        downUntil(match.minute(26 * 60 + 30));
        assertThat(outages(match).findValuesAsText("username")).containsExactly(student.username());
    }

    @Test
    void aDatabaseThatHangsUnderARunningNodeIsAnOutage() {
        String problem = publish(smallPackage().partWith("window: 60s"));
        Match match = room.contest(problem).with("attempts", 1).save();
        match.open(student, problem, "");
        QuarkusTransaction.requiringNew().run(() -> {
            sql("select 1 from heartbeat for update");
            // The node's heartbeat is on its way, with a time from before the outage.
            awaitRow("select from pg_locks where not granted and pg_backend_pid() = any (pg_blocking_pids(pid))");
            clock.advance(Duration.ofSeconds(62));
            awaitRow("select from heartbeat where clock_timestamp() - database_time > interval '4 seconds'");
        });
        match.tryToOpen(student, problem, "").expect(201);
        assertThat(outages(match).findValuesAsText("username")).containsExactly(student.username());
    }

    private void awaitRow(String query) {
        Awaitility.await()
                .pollInSameThread()
                .until(() -> sql("select exists (" + query + ")").contains("t"));
    }

    @Test
    void aClockThatJumpsIsNoOutage() {
        String problem = publish(smallPackage().partWith("window: 60s"));
        Match match = room.contest(problem).with("attempts", 1).save();
        match.open(student, problem, "");
        clock.advanceTo(match.minute(30));
        match.tryToOpen(student, problem, "").refusal(409);
        assertThat(outages(match)).isEmpty();
    }
}
