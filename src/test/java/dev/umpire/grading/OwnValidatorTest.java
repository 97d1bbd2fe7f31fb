package dev.umpire.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.umpire.account.Role;
import dev.umpire.grading.output.JudgeOutputJob;
import dev.umpire.platform.jobs.Jobs;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.Reply;
import dev.umpire.testing.Requirements;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.Shell;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@QuarkusTest
class OwnValidatorTest extends ServiceTest {
    @Inject
    Jobs jobs;

    @Inject
    JudgeOutputJob job;

    /** A winning move from the last pile that has one. */
    private static String nimMove(String line) {
        long[] piles = Pattern.compile(" ")
                .splitAsStream(line)
                .skip(1)
                .mapToLong(Long::parseLong)
                .toArray();
        long sum = LongStream.of(piles).reduce(0, (a, b) -> a ^ b);
        for (int i = piles.length - 1; i >= 0; i--) {
            if ((piles[i] ^ sum) < piles[i]) {
                return "WIN " + (i + 1) + " " + (piles[i] - (piles[i] ^ sum));
            }
        }
        return "LOSE";
    }

    @Test
    void nimTakesAWinningMoveOtherThanTheReferences() {
        HeldAttempt attempt = student().open("nim");
        String output = attempt.input()
                .lines()
                .skip(1)
                .map(OwnValidatorTest::nimMove)
                .collect(Collectors.joining("\n", "", "\n"));
        assertThat(answerTo(attempt)).isNotEqualTo(output);
        Reply wrong = attempt.judged(output.replaceFirst("WIN \\d+ \\d+", "LOSE"));
        assertThat(wrong.field("verdict")).isEqualTo("WA");
        assertThat(wrong.field("message")).contains("at test");
        assertThat(attempt.verdict(output.replace("\n", "\r\n"))).isEqualTo("AC");
        assertThat(attempt.triesLeft()).isEqualTo(8);
    }

    @Test
    void aSlowVerdictIsPendingAndHoldsItsTry(@TempDir Path folder) throws Exception {
        Path gate = folder.resolve("gate");
        Shell.run(Map.of(), Requirements.program("mkfifo").toString(), gate.toString())
                .exited(0);
        HeldAttempt attempt = student()
                .open(publish(
                        smallPackage().partWith("submissions: 1").outputValidator("cat '" + gate + "'; exit 42")));
        Reply pending = attempt.submit("anything").expect(202);
        assertThat(pending.text()).contains("\"status\":\"pending\"", "\"verdict\":null");
        assertThat(attempt.state()).isEqualTo("open");
        assertThat(attempt.submit("another").refusal(409)).contains("still being judged");

        Files.writeString(gate, "go");
        await().until(() -> attempt.state().equals("solved"));
        assertThat(attempt.submit("anything").expect(200).field("verdict")).isEqualTo("AC");

        Files.delete(gate);
        job.run(pending.field("id"));
        assertThat(sql("select verdict from judgements where submission_id = ?::bigint", pending.field("id")))
                .containsExactly("AC");
    }

    @Test
    void aJudgeErrorCostsNothingAndIsJudgedAgainAtItsFirstTime(@TempDir Path folder) throws IOException {
        Path repaired = folder.resolve("repaired");
        String slug = publish(smallPackage()
                .partWith("window: 1m, submissions: 1")
                .outputValidator("[ -e '" + repaired + "' ] && exit 42; echo the answer is secret >&2"));
        HeldAttempt attempt = student().open(slug);
        Reply failed = attempt.judged("anything");
        String path = "submissions/" + failed.field("id");
        assertThat(failed.field("verdict")).isEqualTo("JE");
        assertThat(failed.text()).doesNotContain("secret");
        assertThat(attempt.triesLeft()).isEqualTo(1);
        assertThat(signedIn(Role.ADMIN)
                        .get("submissions?verdict=JE&problem=" + slug)
                        .each("staff_message"))
                .containsExactly("output_validator exited with code 0: the answer is secret");

        clock.advance(Duration.ofHours(1));
        Files.createFile(repaired);
        await().untilAsserted(() -> {
            jobs.hurry(job);
            assertThat(attempt.state()).isEqualTo("solved");
        });
        assertThat(attempt.student().get(path).field("score")).isEqualTo("100");
        assertThat(attempt.student().get(path).field("submitted_at")).isEqualTo(failed.field("submitted_at"));
        assertThat(sql(
                        "select verdict from judgements where submission_id = ?::bigint order by id",
                        failed.field("id")))
                .containsExactly("JE", "AC");
    }
}
