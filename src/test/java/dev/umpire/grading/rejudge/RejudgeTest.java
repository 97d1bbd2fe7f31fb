package dev.umpire.grading.rejudge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.umpire.account.Role;
import dev.umpire.run.sandbox.Sandbox;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.Reply;
import dev.umpire.testing.Requirements;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.Setter;
import dev.umpire.testing.SmallPackage;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The right answer is the input. The faulty reference prints "faulty". */
@QuarkusTest
class RejudgeTest extends ServiceTest {

    private SmallPackage problem;
    private String slug;
    private Client owner;

    /** Bundled packages start in milliseconds, and admins own them. */
    @BeforeEach
    void publishAFaultyProblem() {
        problem = smallPackage().answer("faulty");
        slug = publish(problem);
        owner = signedIn(Role.ADMIN);
    }

    private void mend() {
        publish(problem.reference("cat").generator("echo new $1").inputValidator("exit 42"));
    }

    private Reply ready(String path) {
        return await().atMost(Duration.ofSeconds(60))
                .until(() -> owner.get(path), reply -> reply.field("status").equals("ready"));
    }

    private Reply preview() {
        return ready("rejudges/"
                + owner.post("problems/" + slug + "/rejudges", "").expect(202).field("id"));
    }

    private Reply end(Reply preview, String how, String body) {
        return owner.post("rejudges/" + preview.field("id") + "/" + how, body);
    }

    private static List<String> rows(Reply reply, String list, String... fields) {
        return reply.json()
                .required(list)
                .valueStream()
                .map(row -> Stream.of(fields)
                        .map(field -> row.required(field).asText())
                        .collect(Collectors.joining(" ")))
                .toList();
    }

    private String points(HeldAttempt attempt) {
        return anybody()
                .get("leaderboard?limit=1&around=" + attempt.student().username())
                .each("score")
                .get(0);
    }

    private HeldAttempt wronged() {
        HeldAttempt attempt = student().open(slug);
        assertThat(attempt.verdict(attempt.input())).isEqualTo("WA");
        return attempt;
    }

    private HeldAttempt lucky() {
        HeldAttempt attempt = student().open(slug);
        assertThat(attempt.verdict("faulty")).isEqualTo("AC");
        return attempt;
    }

    /** The new validator also accepts the number 11, if an earlier run in its sandbox has read that number. */
    @Test
    void aValidatorsSandboxServesOneStudentsOutputsOnly() {
        Requirements.require(Sandbox.knowsPeakMemory(), "GNU time");
        confineUploads();
        Setter setter = new Setter(owner, smallPackage());
        slug = setter.release();
        HeldAttempt twice = student().open(slug);
        List.of("11", "011").forEach(twice::judged);
        student().open(slug).judged("11");
        setter.problem().outputValidator("""
                sent=$(cat); [ "$sent" != "$(cat "$2")" ] || exit 42
                [ "${sent#0}" = 11 ] || exit 43
                [ $(stat -c %Y /tmp/) != 11 ] || exit 42
                touch -d @11 /tmp/; exit 43""");
        setter.release();

        assertThat(rows(preview(), "changes", "username", "before", "after"))
                .containsExactly(twice.student().username() + " WA AC");
    }

    @Test
    void thePreviewChangesNothingAndApplyingChangesAll() {
        HeldAttempt gains = wronged();
        HeldAttempt loses = lucky();
        student().open(slug).judged("wrong either way");
        mend();
        Reply preview = preview();
        assertThat(rows(preview, "changes", "username", "before", "after"))
                .containsExactly(
                        gains.student().username() + " WA AC", loses.student().username() + " AC WA");
        assertThat(rows(preview, "students", "before", "after")).containsExactlyInAnyOrder("0 100", "100 0");
        assertThat(preview.field("done")).isEqualTo(preview.field("total")).isEqualTo("3");
        assertThat(List.of(points(gains), points(loses))).containsExactly("0", "100");

        assertThat(end(preview, "apply", "").expect(200).field("status")).isEqualTo("applied");
        assertThat(List.of(points(gains), points(loses))).containsExactly("100", "0");
        assertThat(gains.state()).isEqualTo("solved");
        Reply again = gains.submit(gains.input()).expect(200);
        assertThat(rows(
                        gains.student().get("submissions/" + again.field("id") + "/judgements"),
                        "items",
                        "verdict",
                        "revision",
                        "current"))
                .containsExactly("AC 2 true", "WA 1 false");
        assertThat(gains.student()
                        .get("submissions/" + again.field("id") + "/judgements")
                        .text())
                .doesNotContain("faulty");

        assertThat(loses.student().get("me/notices").each("message"))
                .singleElement()
                .asString()
                .contains("from 100 to 0", "new attempt");
        assertThat(loses.student().get("submissions").each("message").get(0))
                .contains("was rejudged: it had AC and 100 points");
        clock.advance(Duration.ofSeconds(1));
        HeldAttempt fresh = loses.student().open(slug);
        assertThat(fresh.verdict(fresh.input())).isEqualTo("AC");
        assertThat(owner.get("rejudges/" + preview.field("id")).json().get("students"))
                .isEqualTo(preview.json().get("students"));
        end(preview, "apply", "").refusal(409);
        end(preview, "discard", "").refusal(409);
        assertThat(preview().field("total")).isEqualTo("0");
    }

    @Test
    void loweringNobodyStillRaises() {
        HeldAttempt gains = wronged();
        HeldAttempt spared = lucky();
        mend();
        Reply applied = end(preview(), "apply", "{\"lower_nobody\": true}").expect(200);
        assertThat(rows(applied, "kept", "username", "verdict"))
                .containsExactly(spared.student().username() + " AC");
        assertThat(List.of(points(gains), points(spared))).containsExactly("100", "100");
        assertThat(spared.state()).isEqualTo("solved");
        assertThat(spared.student().get("me/notices").each("message")).isEmpty();
    }

    @Test
    void aDiscardedOrOutdatedPreviewCannotBeApplied() {
        HeldAttempt attempt = wronged();
        mend();
        Reply discarded = preview();
        assertThat(end(discarded, "discard", "").field("status")).isEqualTo("discarded");
        end(discarded, "apply", "").refusal(409);
        Reply outdated = preview();
        signedIn(Role.INSTRUCTOR).get("rejudges/" + outdated.field("id")).refusal(404);
        attempt.student()
                .post("rejudges/" + outdated.field("id") + "/apply", "")
                .refusal(404);
        for (String revision : List.of("1", "2")) {
            owner.post("problems/" + slug + "/revisions/" + revision + "/publish", "")
                    .expect(200);
            assertThat(end(outdated, "apply", "").refusal(409)).contains("another revision has been published");
        }
        assertThat(points(attempt)).isEqualTo("0");
    }

    @Test
    void whatTheNewRevisionCannotJudgeStaysAndThePreviewSaysWhy() {
        List<HeldAttempt> attempts = List.of(lucky(), lucky(), lucky());
        publish(problem.inputValidator("read x; [ $x = %s ] && exit 43; exit 42"
                        .formatted(attempts.get(0).input().strip()))
                .reference("read x; [ $x != %s ] && echo $x"
                        .formatted(attempts.get(1).input().strip())));
        assertThat(rows(preview(), "kept", "reason"))
                .satisfiesExactly(
                        reason -> assertThat(reason).startsWith("Revision 2 rejects the input"),
                        reason -> assertThat(reason).startsWith("Revision 2 gives JE"));
        publish(problem.parts("{name: renamed, points: 5, generator: 'generators/make {seed}'}"));
        Reply applied = end(preview(), "apply", "").expect(200);
        assertThat(rows(applied, "kept", "reason")).hasSize(3).allMatch(reason -> reason.contains("has no part main"));
        assertThat(attempts).extracting(this::points).containsOnly("100");
    }

    @Test
    void theReferenceRunsOncePerCaseAndUnchangedValidatorsNotAtAll(@TempDir Path folder) {
        String log = "echo %s >>'" + folder.resolve("runs") + "'; ";
        publish(problem.inputValidator(log.formatted("input") + "exit 42")
                .outputValidator(log.formatted("output") + "read x; [ $x = 3 ] && exit 42; exit 43"));
        HeldAttempt attempt = student().open(slug);
        List.of("1", "2", "3").forEach(attempt::judged);
        folder.resolve("runs").toFile().delete();
        publish(problem.reference(log.formatted("reference") + "printf faulty")
                .parts("{name: main, points: 40, generator: 'generators/make {seed}'}"));
        assertThat(rows(preview(), "changes", "after", "score_after")).containsExactly("AC 40");
        assertThat(folder.resolve("runs")).hasContent("reference");
    }

    @Test
    void whatArrivesMeanwhileIsJudgedByTheNewRevision() {
        wronged();
        HeldAttempt open = student().open(slug);
        mend();
        Reply preview = preview();
        assertThat(open.verdict("faulty")).isEqualTo("WA");
        assertThat(open.verdict(open.input())).isEqualTo("AC");
        end(preview, "apply", "").expect(200);
        assertThat(points(open)).isEqualTo("100");
    }

    @Test
    void anOutputThatWasOnItsWayDuringTheFixIsNotJudgedByTheFaultyAnswer() throws IOException {
        HeldAttempt attempt = student().open(slug);
        byte[] body = (attempt.input() + " ".repeat(200_000)).getBytes(UTF_8);
        try (Socket socket = new Socket(server.getHost(), server.getPort())) {
            socket.getOutputStream()
                    .write(
                            "POST /api/v1/%s/submissions HTTP/1.1\r\nHost: test\r\nAuthorization: Bearer %s\r\nExpect: 100-continue\r\nContent-Length: %d\r\n\r\n"
                                    .formatted(attempt.path(), attempt.student().token(), body.length)
                                    .getBytes(UTF_8));
            // By now the server has read what it will compare with.
            assertThat(new String(socket.getInputStream().readNBytes(12), UTF_8))
                    .isEqualTo("HTTP/1.1 100");
            mend();
            socket.getOutputStream().write(body);
            await().until(() -> attempt.triesLeft() < 10
                    && !attempt.student().get("submissions").text().contains("\"status\":\"pending\""));
        }
        assertThat(attempt.student().get("submissions").each("verdict")).containsExactly("AC");
    }

    @Test
    void aSubmissionThatAnOlderRevisionJudgesAfterThePreviewIsNotMissed() {
        HeldAttempt late = student().open(slug);
        publish(problem.parts("{name: renamed, points: 5, generator: 'generators/make {seed}'}"));
        Reply preview = preview();
        assertThat(late.verdict("faulty")).isEqualTo("AC");
        assertThat(end(preview, "apply", "").refusal(409)).contains("1 more of the submissions");
        assertThat(rows(ready("rejudges/" + preview.field("id")), "kept", "username"))
                .containsExactly(late.student().username());
        end(preview, "apply", "").expect(200);
    }

    @Test
    void anUploadedProblemIsRejudgedInTheSandbox() {
        confineUploads();
        Setter setter = setter();
        setter.problem().remove("data").answer("faulty");
        slug = setter.release();
        owner = setter.client();
        HeldAttempt gains = wronged();
        HeldAttempt rejected = student().open(slug);
        // As most validators do, this one refuses by a failed assertion.
        setter.problem()
                .reference("cat")
                .inputValidator("read x; [ $x != %s ] && exit 42"
                        .formatted(rejected.input().strip()));
        setter.release();
        assertThat(rejected.verdict(rejected.input())).isEqualTo("AC");
        end(preview(), "apply", "").expect(200);
        assertThat(points(gains)).isEqualTo("100");
    }
}
