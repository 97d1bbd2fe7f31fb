package dev.umpire.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.umpire.account.Role;
import dev.umpire.testing.AtOnce;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.Josephus;
import dev.umpire.testing.Reply;
import dev.umpire.testing.ServiceTest;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@QuarkusTest
class AttemptsTest extends ServiceTest {
    @Test
    void aStudentSolvesJosephus() {
        Client student = student();
        JsonNode problem = anybody().get("problems/josephus").expect(200).json();
        assertThat(problem.at("/parts").findValuesAsText("points")).containsExactly("30", "70");
        assertThat(Josephus.solve(problem.at("/samples/0/input").asText()))
                .isEqualTo(problem.at("/samples/0/answer").asText());

        HeldAttempt attempt = student.open("josephus", "large");
        Reply input = student.get(student.get(attempt.path()).field("input_url"));
        assertThat(input.header("Content-Type")).startsWith("text/plain");
        assertThat(input.text()).isEqualTo(attempt.input());

        Reply submission = attempt.submit(Josephus.solve(input.text())).expect(201);
        assertThat(submission.text())
                .contains("\"status\":\"judged\"", "\"verdict\":\"AC\"", "\"score\":70,", "\"contest\":null");
        assertThat(student.get("submissions/" + submission.field("id")).text()).isEqualTo(submission.text());
        assertThat(attempt.state()).isEqualTo("solved");

        String seed = sql(
                        "select seed from cases c join attempts a on a.case_id = c.id where a.id = ?::bigint",
                        attempt.id())
                .get(0);
        assertThat(student.get(attempt.path()).text() + submission.text() + input.text())
                .doesNotContain(seed);
    }

    @Test
    void anOpenAttemptIsGivenAgainUntilItIsAbandoned() {
        String slug = publish(smallPackage());
        HeldAttempt first = student().open(slug);
        assertThat(first.student().tryToOpen(slug).expect(200).field("id")).isEqualTo(first.id());
        first.student().delete(first.path()).expect(204);
        assertThat(first.state()).isEqualTo("abandoned");
        assertThat(first.submit(first.input()).refusal(409)).contains("abandoned");
        assertThat(first.student().open(slug).input()).isNotEqualTo(first.input());
    }

    @Test
    void noCaseIsGivenOutTwice() {
        String slug = publish(smallPackage());
        List<Client> students = Stream.generate(this::student).limit(30).toList();
        assertThat(AtOnce.run(30, i -> students.get(i).open(slug).input())).doesNotHaveDuplicates();
    }

    @Test
    void theWindowIncludesItsLastInstant() {
        String slug = publish(smallPackage().partWith("window: 10m"));
        HeldAttempt attempt = student().open(slug);
        assertThat(Instant.parse(attempt.student().get(attempt.path()).field("expires_at")))
                .isEqualTo(clock.instant().plusSeconds(600));
        clock.advance(Duration.ofMinutes(10));
        attempt.submit("wrong").expect(201);
        clock.advance(Duration.ofNanos(1000));
        assertThat(attempt.state()).isEqualTo("expired");
        assertThat(attempt.submit(attempt.input()).refusal(409)).contains("expired");
        attempt.student().open(slug);
    }

    @Test
    void anOutputIsInTimeHoweverLongItWaitsForTheDatabase() throws Exception {
        HeldAttempt attempt = student().open(publish(smallPackage().partWith("window: 10m")));
        String answer = attempt.input();
        CompletableFuture<Reply> reply = QuarkusTransaction.requiringNew().call(() -> {
            sql("select id from attempts where id = ?::bigint for update", attempt.id());
            CompletableFuture<Reply> sent = CompletableFuture.supplyAsync(() -> attempt.submit(answer));
            await().until(() ->
                    !sql("select pid from pg_locks where not granted").isEmpty());
            clock.advance(Duration.ofHours(1));
            return sent;
        });
        assertThat(reply.get().expect(201).field("verdict")).isEqualTo("AC");
    }

    @Test
    void aLockOnOneAccountHoldsUpNoOther() throws Exception {
        String slug = publish(smallPackage());
        HeldAttempt held = student().open(slug);
        HeldAttempt free = student().open(slug);
        held.submit("wrong").expect(201);
        CompletableFuture<Reply> late = QuarkusTransaction.requiringNew().call(() -> {
            sql(
                    "select bytes from stored_bytes where account_id = (select participant_id from attempts where id = ?::bigint) for update",
                    held.id());
            CompletableFuture<Reply> sent = CompletableFuture.supplyAsync(() -> held.submit(held.input()));
            await().until(() ->
                    !sql("select pid from pg_locks where not granted").isEmpty());
            assertThat(free.submit(free.input()).expect(201).field("verdict")).isEqualTo("AC");
            assertThat(sent).isNotDone();
            return sent;
        });
        assertThat(late.get().expect(201).field("verdict")).isEqualTo("AC");
    }

    @Test
    void theSameBytesCostNothingEvenAfterTheEnd() {
        HeldAttempt attempt = student().open(publish(smallPackage().partWith("submissions: 2")));
        Reply sent = attempt.submit("wrong").expect(201);
        attempt.hintOf(sent);
        Reply first = attempt.student().get("submissions/" + sent.field("id"));
        assertThat(attempt.submit("wrong").expect(200).text()).isEqualTo(first.text());
        attempt.submit("").refusal(422);
        assertThat(attempt.triesLeft()).isEqualTo(1);
        attempt.submit("wrong again").expect(201);
        assertThat(attempt.state()).isEqualTo("spent");
        assertThat(attempt.submit("wrong").expect(200).text()).isEqualTo(first.text());
        assertThat(attempt.submit(attempt.input()).refusal(409)).contains("no tries left");
    }

    @Test
    void theSameBytesSentAtOnceAreOneSubmission() {
        HeldAttempt attempt = student().open(publish(smallPackage()));
        for (String output : List.of("wrong", attempt.input())) {
            List<Reply> replies = AtOnce.run(20, i -> attempt.submit(output));
            assertThat(replies.stream().map(reply -> reply.field("id")).distinct())
                    .hasSize(1);
            assertThat(replies).filteredOn(reply -> reply.status() == 201).hasSize(1);
        }
        assertThat(attempt.triesLeft()).isEqualTo(8);
        assertThat(attempt.submit("another").refusal(409)).contains("already solved");
    }

    @Test
    void workIsPrivateToItsAuthorAndTheAdmins() {
        String slug = publish(smallPackage().answer("secret"));
        HeldAttempt attempt = student().open(slug);
        String submission = "submissions/" + attempt.submit("wrong").field("id");
        Client admin = signedIn(Role.ADMIN);
        for (Client other : List.of(student(), signedIn(Role.INSTRUCTOR))) {
            for (String path :
                    List.of(attempt.path(), attempt.path() + "/input", submission, submission + "/content")) {
                other.get(path).refusal(404);
                admin.get(path).expect(200);
            }
            other.delete(attempt.path()).refusal(404);
            assertThat(other.get("submissions?user=" + attempt.student().username())
                            .each("id"))
                    .isEmpty();
        }
        new HeldAttempt(admin, attempt.id()).submit("secret").refusal(404);
        assertThat(attempt.student().get(submission).text()).doesNotContain("secret");
        assertThat(admin.get(submission).field("staff_message")).contains("secret");
        assertThat(admin.get("submissions?problem=" + slug).each("username"))
                .containsExactly(attempt.student().username());
    }

    @Test
    void submissionsAreListedNewestFirst() {
        Client student = student();
        student.open(publish(smallPackage())).submit("elsewhere");
        String slug = publish(smallPackage());
        HeldAttempt attempt = student.open(slug);
        List<String> ids = Stream.of("a", "b", attempt.input())
                .map(output -> attempt.submit(output).field("id"))
                .toList();
        Reply first = student.get("submissions?limit=2&problem=" + slug);
        assertThat(first.each("id")).containsExactly(ids.get(2), ids.get(1));
        assertThat(student.get("submissions?problem=" + slug + "&after=" + first.field("next"))
                        .each("id"))
                .containsExactly(ids.get(0));
        assertThat(student.get("submissions?verdict=AC").each("id")).containsExactly(ids.get(2));
        assertThat(student.get("submissions?problem=%00&user=%00").each("id")).isEmpty();
    }

    @Test
    void anUnknownPartOrContestOpensNothing() {
        Client student = student();
        assertThat(student.post("problems/josephus/attempts?part=huge", "").refusal(404))
                .contains("small, large");
        assertThat(student.post("problems/josephus/attempts?contest=final", "").refusal(404))
                .contains("contest");
    }

    @Test
    void oneAccountCannotDrainAPool() {
        String slug = publish(smallPackage());
        Client greedy = student();
        for (int i = 0; i < 30; i++) {
            greedy.delete(greedy.open(slug).path());
        }
        assertThat(greedy.tryToOpen(slug).refusal(429)).contains("new inputs");
        student().open(slug);
    }
}
