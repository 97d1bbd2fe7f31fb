package dev.umpire.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.Match;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.Surfer;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.util.List;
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
    void aLargeAnswerToASmallInputCountsToo() {
        Client student = student();
        HeldAttempt attempt = student.open(publish(smallPackage().reference("head -c 200000 /dev/zero | tr '\\0' 7")));
        assertThat(usedBy(student)).containsExactly((attempt.input().length() + 200_000) + " 0");
    }

    @Test
    void theMovesOfAGameThatNeverEndsCountToo() {
        HeldAttempt game = student().open(publish(smallPackage().game()));
        sql(
                "update stored_bytes set bytes = ? where account_id = (select participant_id from attempts where id = ?::bigint) returning bytes",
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
                    sql(
                            "select id from participants where id = " + account + " for key share nowait",
                            student.username());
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

    private List<String> usedBy(Client student) {
        return sql(
                "select bytes || ' ' || course_bytes from stored_bytes join accounts on id = account_id where username = ?",
                student.username());
    }

    @Test
    void practiceTakesNoRoomFromACoursesExam() {
        String slug = largeInputs();
        Client student = student();
        leaveRoomFor(student, 0);
        student.tryToOpen(slug).refusal(413);
        Match exam = classroom().enrol(student).contest(slug).save();

        assertThat(student.get("problems/" + slug + "/progress").field("obstacle"))
                .isEqualTo("null");
        HeldAttempt attempt = exam.open(student, slug, "");
        // The first is too large for a batch, so each way of storing an output is taken.
        assertThat(attempt.verdict("x".repeat(200_000))).isEqualTo("WA");
        assertThat(attempt.verdict("ok\n")).isEqualTo("AC");
        assertThat(usedBy(student)).containsExactly(LIMIT + " " + (100_003 + 200_000 + 3));

        Match open = Match.draft(exam.instructor(), clock, slug).save();
        open.tryToOpen(student, slug, "").refusal(413);
    }

    @Test
    void courseworkHasALimitOfItsOwn() {
        String slug = largeInputs();
        Client student = student();
        Match homework = classroom().enrol(student).contest(slug).save();
        HeldAttempt attempt = homework.open(student, slug, "");
        sql(
                "update stored_bytes set course_bytes = ? from accounts where id = account_id and username = ? returning bytes",
                LIMIT - 2,
                student.username());

        attempt.submit("ok\n").refusal(413);
        student.delete(attempt.path()).expect(204);
        assertThat(homework.tryToOpen(student, slug, "").refusal(413)).contains("70 MiB", "in courses");
        assertThat(student.get("problems/" + slug + "/progress").field("obstacle"))
                .contains("70 MiB", "in courses");
        student.open(publish(smallPackage()));
    }

    @Test
    void progressNamesAFullQuotaOnceNoAttemptIsOpen() {
        String slug = largeInputs();
        String progress = "problems/" + slug + "/progress";
        Client student = student();
        leaveRoomFor(student, 150_000);
        assertThat(student.get(progress).field("obstacle")).isEqualTo("null");
        HeldAttempt attempt = student.open(slug);
        assertThat(student.get(progress).field("obstacle")).isEqualTo("null");

        student.delete(attempt.path()).expect(204);

        assertThat(student.get(progress).field("obstacle")).contains("70 MiB");
        assertThat(student.get(progress).field("program_obstacle")).isEqualTo("null");
        assertThat(Surfer.signIn(student).get("/problems/" + slug).text())
                .contains("70 MiB")
                .doesNotContain("outside this contest");
        Client full = student();
        leaveRoomFor(full, 0);
        assertThat(full.get(progress).field("program_obstacle")).contains("70 MiB");
    }
}
