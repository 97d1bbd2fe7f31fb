package dev.umpire.grading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.umpire.account.Role;
import dev.umpire.testing.AtOnce;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.Josephus;
import dev.umpire.testing.Reply;
import dev.umpire.testing.Requirements;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.Shell;
import dev.umpire.testing.SmallPackage;
import io.quarkus.test.junit.QuarkusTest;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each test is a kind of fault that another judge has had. */
@QuarkusTest
class KnownFaultsTest extends ServiceTest {
    /** Like many real validators it compares lines, so a CR or a byte order mark would upset it. */
    private static final String LINE_VALIDATOR = """
            lines() { sed -e 's/ *$//' -e '/^$/d'; }
            [ "$(lines)" = "$(lines <"$2")" ] && exit 42
            exit 43""";

    private String verdict(String slug, byte[] output) {
        return student().open(slug).judged(output).field("verdict");
    }

    private List<String> verdicts(String slug, String... outputs) {
        return Stream.of(outputs)
                .map(output -> verdict(slug, output.getBytes(UTF_8)))
                .toList();
    }

    private String publishWith(String answer, boolean ownValidator) {
        SmallPackage problem = smallPackage().answer(answer);
        return publish(ownValidator ? problem.outputValidator(LINE_VALIDATOR) : problem);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void lineEndsDoNotMatterButTokensDo(boolean ownValidator) {
        String slug = publishWith("3 4\\n7\\n", ownValidator);
        assertThat(verdicts(slug, "3 4\r\n7\r\n", "3 4 \n7", "3 4\r\r\n7\n\n")).containsOnly("AC");
        assertThat(verdicts(slug, "34\n7", "3 4\n7\n0")).containsOnly("WA");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anOutputSavedByPowerShellIsDecoded(boolean ownValidator) {
        String slug = publishWith("42", ownValidator);
        assertThat(verdict(slug, HexFormat.of().parseHex("FFFE340032000D000A00")))
                .isEqualTo("AC");
        assertThat(verdict(slug, HexFormat.of().parseHex("EFBBBF34320A"))).isEqualTo("AC");
    }

    @Test
    void binaryJunkIsAReadableWrongAnswer() {
        byte[] junk = HexFormat.of().parseHex("3400FF");
        Client admin = signedIn(Role.ADMIN);
        Reply plain = student().open(publishWith("42", false)).judged(junk);
        assertThat(plain.field("verdict")).isEqualTo("WA");
        assertThat(plain.field("message")).contains("not plain ASCII text").matches("[ -~]+");
        assertThat(admin.get("submissions/" + plain.field("id")).field("staff_message"))
                .contains("4\\x00\\xFF");
        assertThat(admin.get("submissions/" + plain.field("id") + "/content").bytes())
                .isEqualTo(junk);

        Reply echoed = student()
                .open(publish(
                        smallPackage().outputValidator("tee \"$3teammessage.txt\" >\"$3judgemessage.txt\"; exit 43")))
                .judged(junk);
        assertThat(echoed.field("message")).isEqualTo("4?\uFFFD");
        admin.get("submissions/" + echoed.field("id")).expect(200);
    }

    @Test
    void onlyDecimalNotationIsANumber() {
        String slug = publish(smallPackage().answer("0.5").flags("float_tolerance, '1e-6'"));
        assertThat(verdicts(slug, "5e-1", "0.5000004")).containsOnly("AC");
        assertThat(verdicts(slug, "NaN", "0,5", "0.5d", "0.5f", "0x1p-1")).containsOnly("WA");
    }

    @Test
    void infinityIsText() {
        String slug = publish(smallPackage().answer("inf").flags("float_tolerance, '1e-6'"));
        assertThat(verdicts(slug, "inf", "0", "-inf")).containsExactly("AC", "WA", "WA");
    }

    @Test
    void aHugeLineIsJudgedAndOneBytePastTheLimitIsNot() {
        HeldAttempt attempt = student()
                .open(publish(smallPackage()
                        .problemYaml("limits: {output: 32}")
                        .reference("head -c 31457280 /dev/zero | tr '\\0' 7")));
        // The case's answer counts towards the storage limit, and with both outputs would pass the 70 MiB of these
        // tests.
        sql(
                "update stored_bytes set bytes = 0 from accounts where id = account_id and username = ? returning bytes",
                attempt.student().username());
        byte[] tooLong = new byte[(32 << 20) + 1];
        Arrays.fill(tooLong, (byte) '7');
        Reply chunked = attempt.student()
                .send(
                        "POST",
                        attempt.path() + "/submissions",
                        BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(tooLong)));
        assertThat(chunked.refusal(413)).contains("32 MiB");
        assertThat(attempt.submit(tooLong).refusal(413)).contains("32 MiB");
        assertThat(attempt.triesLeft()).isEqualTo(10);
        assertThat(attempt.judged(Arrays.copyOf(tooLong, 32 << 20)).field("verdict"))
                .isEqualTo("WA");
        assertThat(attempt.judged(Arrays.copyOf(tooLong, 30 << 20)).field("verdict"))
                .isEqualTo("AC");
    }

    @Test
    void anOutputSentWithCurlDashDIsToldTheRemedy(@TempDir Path folder) throws IOException {
        HeldAttempt attempt = student().open("josephus");
        String answer = Josephus.solve(attempt.input());
        String reply = Shell.run(
                        Map.of(),
                        Requirements.program("curl").toString(),
                        "-sS",
                        "-H",
                        "Authorization: Bearer " + attempt.student().token(),
                        "-d",
                        "@" + Files.writeString(folder.resolve("output"), answer),
                        server.resolve("/api/v1/" + attempt.path() + "/submissions")
                                .toString())
                .exited(0);
        assertThat(reply).contains("\"WA\"", "--data-binary");
        assertThat(attempt.judged("0 " + answer.replace('\n', ' ')).field("message"))
                .doesNotContain("--data-binary");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void outputsSentAtOnceGetOnlyTheTriesAllowed(boolean ownValidator) {
        SmallPackage problem = smallPackage().partWith("submissions: 3");
        HeldAttempt attempt = student().open(publish(ownValidator ? problem.outputValidator(LINE_VALIDATOR) : problem));
        List<Reply> replies = AtOnce.run(20, i -> attempt.submit("wrong " + i));
        assertThat(replies).filteredOn(reply -> reply.status() < 300).hasSize(3);
        assertThat(replies)
                .filteredOn(reply -> reply.status() == 409)
                .hasSize(17)
                .allSatisfy(reply -> assertThat(reply.text()).doesNotContain("verdict", "WA", "differs"));
        await().untilAsserted(() ->
                assertThat(attempt.student().get("submissions").each("verdict")).containsExactly("WA", "WA", "WA"));
    }

    @Test
    void requestsForAnAttemptAtOnceMakeOne() {
        String slug = publish(smallPackage());
        Client student = student();
        List<Reply> replies = AtOnce.run(20, i -> student.tryToOpen(slug));
        assertThat(replies.stream().map(reply -> reply.field("id")).distinct()).hasSize(1);
        assertThat(replies).filteredOn(reply -> reply.status() == 201).hasSize(1);
    }

    /** The clock stands still, so all of this happens in one instant. */
    @Test
    void aWholeCourseFromOneAddressIsNotLimitedButALoopIs() {
        String slug = publish(smallPackage());
        fillPool(slug, 600);
        Client looping = student();
        Reply refused = Stream.generate(() -> looping.get("me"))
                .limit(1000)
                .filter(reply -> reply.status() != 200)
                .findFirst()
                .orElseThrow();
        refused.refusal(429);

        List<List<String>> verdicts = AtOnce.run(
                20,
                thread -> Stream.generate(() -> student().open(slug))
                        .limit(30)
                        .map(attempt -> attempt.verdict(attempt.input()))
                        .toList());
        assertThat(verdicts.stream().flatMap(List::stream)).hasSize(600).containsOnly("AC");

        looping.get("me").refusal(429);
        clock.advance(Duration.ofSeconds(Long.parseLong(refused.header("Retry-After"))));
        looping.get("me").expect(200);
    }
}
