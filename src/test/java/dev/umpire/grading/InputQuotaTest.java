package dev.umpire.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.ServiceTest;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

@QuarkusTest
class InputQuotaTest extends ServiceTest {
    private static final long LIMIT = 70L << 20;

    /** Each input has 100,000 bytes, and each answer 3. */
    private String largeInputs() {
        return publish(smallPackage()
                .generator("printf '%099999d\\n' \"$1\"")
                .file("data/sample/1.ans", "ok\n")
                .reference("cat > /dev/null; echo ok"));
    }

    private void leaveRoomFor(Client student, long bytes) {
        sql(
                "insert into stored_bytes select id, ? from accounts where username = ? returning bytes",
                LIMIT - bytes,
                student.username());
    }

    @Test
    void inputsThatWereAbandonedUseUpTheQuota() {
        String slug = largeInputs();
        Client student = student();
        leaveRoomFor(student, 250_000);
        student.delete(student.open(slug).path()).expect(204);
        HeldAttempt second = student.open(slug);
        assertThat(student.tryToOpen(slug).expect(200).field("id")).isEqualTo(second.id());
        student.delete(second.path()).expect(204);
        assertThat(student.tryToOpen(slug).refusal(413)).contains("70 MiB", "No attempt was used");
        student().open(slug);
    }

    @Test
    void theMovesOfAGameThatNeverEndsCountToo() {
        HeldAttempt game = student().open(publish(smallPackage().game()));
        sql(
                "update stored_bytes set bytes = ? where account_id = (select account_id from attempts where id = ?::bigint) returning bytes",
                LIMIT - 3,
                game.id());
        game.move("", "1").expect(200);
        game.move("", "1").refusal(413);
    }

    @Test
    void anOpeningAndASubmissionOfOneAccountDoNotDeadlock() throws Exception {
        String slug = publish(smallPackage());
        Client student = student();
        leaveRoomFor(student, 1000);
        String account = "(select id from accounts where username = ?)";
        // These are the locks of a submission, in its order.
        CompletableFuture<HeldAttempt> opening = QuarkusTransaction.requiringNew()
                .call(() -> {
                    sql(
                            "select bytes from stored_bytes where account_id = " + account + " for update",
                            student.username());
                    CompletableFuture<HeldAttempt> sent = CompletableFuture.supplyAsync(() -> student.open(slug));
                    await().pollInSameThread()
                            .atMost(Duration.ofSeconds(30))
                            .until(() ->
                                    !sql("select pid from pg_locks where not granted and pg_backend_pid() = any (pg_blocking_pids(pid))")
                                            .isEmpty());
                    sql("select id from accounts where username = ? for key share nowait", student.username());
                    return sent;
                });
        assertThat(opening.get().state()).isEqualTo("open");
    }

    @Test
    void noInputIsGivenWhoseAnswerWouldNotFit() {
        String slug = largeInputs();
        Client cramped = student();
        leaveRoomFor(cramped, 100_005);
        cramped.tryToOpen(slug).refusal(413);
        Client student = student();
        leaveRoomFor(student, 100_006);
        assertThat(student.open(slug).verdict("ok\n")).isEqualTo("AC");
    }
}
