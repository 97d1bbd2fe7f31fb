package dev.umpire.problem;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.umpire.account.Role;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.Reply;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.Setter;
import dev.umpire.testing.SmallPackage;
import dev.umpire.testing.Zips;
import io.quarkus.test.junit.QuarkusTest;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@QuarkusTest
class UploadsTest extends ServiceTest {
    @Test
    void anUploadIsCheckedThenPublishedThenSolved() {
        Setter setter = setter();
        byte[] zip = new Zips()
                .folder("sum/", setter.problem().folder())
                .file("__MACOSX/sum/data/sample/._1.in", "x")
                .file("sum/.DS_Store", "x")
                .bytes();
        Reply checked = setter.upload(zip);
        assertThat(checked.field("status")).isEqualTo("passed");
        assertThat(checked.json().at("/report/0").toString())
                .startsWith("{\"level\":\"warning\",\"path\":\"input_validators\",\"message\":");
        assertThat(checked.json().at("/solutions/rows/0/cells/1/verdict").asText())
                .isEqualTo("AC");
        assertThat(setter.client().get(setter.path() + "/revisions/1/package").bytes())
                .isEqualTo(zip);
        student().get(setter.path()).refusal(404);

        setter.publish("1", "").expect(200);
        assertThat(anybody().get(setter.path()).json().get("samples").toString())
                .isEqualTo("[{\"input\":\"7\\n\",\"answer\":\"7\\n\"}]");
        HeldAttempt attempt = student().open(setter.slug());
        assertThat(attempt.judged(attempt.input()).field("score")).isEqualTo("100");
    }

    @Test
    void aFailedUploadChangesNothingAndGoingBackIsPublishing() {
        Setter setter = setter();
        setter.release();
        setter.problem().file("data/sample/1.ans", "8\n");
        assertThat(setter.upload().field("status")).isEqualTo("failed");
        assertThat(setter.publish("2", "{}").refusal(409)).contains("failed its check");
        assertThat(anybody().get(setter.path()).field("revision")).isEqualTo("1");

        setter.problem().file("data/sample/1.ans", "7\n").file("statement/problem.en.md", "Newer");
        assertThat(anybody().get("problems/" + setter.release()).field("statement"))
                .isEqualTo("Newer");
        setter.publish("1", "").expect(200);
        assertThat(anybody().get(setter.path()).field("statement")).startsWith("Print");
        assertThat(setter.client().get(setter.path() + "/revisions").each("status"))
                .containsExactly("passed", "failed", "passed");
        setter.publish("4", "").refusal(404);
    }

    @Test
    void whatIsNoSafeZipLeavesNoProblemBehind() {
        Setter setter = setter();
        byte[] whole = Zips.of(setter.problem().folder());
        Map.of(
                        "RAR", "Rar!\032\007\000".getBytes(UTF_8),
                        "cut short", Arrays.copyOf(whole, whole.length / 2),
                        "empty", new byte[0],
                        "'../x': This entry leads out",
                                new Zips()
                                        .file("problem.yaml", "")
                                        .file("../x", "")
                                        .bytes(),
                        "2 GiB", Zips.claiming(1L << 30, whole))
                .forEach((cause, body) ->
                        assertThat(setter.send(body).refusal(422)).contains(cause));
        assertThat(sql("select id from problems where slug = ?", setter.slug())).isEmpty();
        assertThat(setter.client().send("PUT", "problems/Not%20one", "x").refusal(422))
                .contains("slug");
    }

    @Test
    void anUploadRunsInTheSandboxEvenUnderABundledSlug() {
        SmallPackage problem =
                smallPackage().generator("[ -e '" + data.root() + "' ] && echo sees $1 || echo blind $1");
        assertThat(student().open(publish(problem)).input()).startsWith("sees");
        new Setter(signedIn(Role.INSTRUCTOR), problem).send(new byte[1]).refusal(403);
        assertThat(student()
                        .open(new Setter(signedIn(Role.ADMIN), problem).release())
                        .input())
                .startsWith("blind");

        publish(problem.file("statement/problem.en.md", "After an upgrade"));
        assertThat(anybody().get("problems/" + problem.slug()).field("revision"))
                .isEqualTo("2");
    }

    @Test
    void nobodyButItsOwnersSeesOrChangesAProblem() {
        Setter setter = setter();
        Client colleague = signedIn(Role.INSTRUCTOR);
        Client admin = signedIn(Role.ADMIN);
        Client student = student();
        String submission =
                "submissions/" + student.open(setter.release()).judged("wrong").field("id");
        List<String> secrets = Stream.of("/revisions", "/revisions/1", "/revisions/1/package")
                .map(setter.path()::concat)
                .toList();
        for (Client other : List.of(colleague, admin, student)) {
            secrets.forEach(secret -> other.get(secret).refusal(404));
            new Setter(other, setter.problem()).send(new byte[1]).refusal(403);
            new Setter(other, setter.problem()).publish("1", "").refusal(403);
            other.post(setter.path() + "/rejudges", "").refusal(403);
        }
        colleague.get(submission).refusal(404);
        colleague
                .send("PUT", setter.path() + "/owners/" + colleague.username(), "")
                .refusal(403);
        assertThatThrownBy(() -> publish(setter.problem())).hasMessageContaining("An instructor has uploaded");

        setter.client()
                .send("PUT", setter.path() + "/owners/" + student.username(), "")
                .refusal(422);
        setter.client()
                .send("PUT", setter.path() + "/owners/" + colleague.username(), "")
                .expect(200);
        secrets.forEach(secret -> colleague.get(secret).expect(200));
        assertThat(colleague.get("me/problems").each("slug")).containsExactly(setter.slug());
        assertThat(colleague.get(submission).json().has("staff_message")).isTrue();
        assertThat(colleague.get("submissions").each("username")).containsExactly(student.username());

        assertThat(admin.delete(setter.path() + "/owners/" + setter.client().username())
                        .each("username"))
                .containsExactly(colleague.username());
        setter.client().get(secrets.get(1)).refusal(404);
        colleague.delete(setter.path() + "/owners/" + colleague.username()).refusal(409);
    }

    @Test
    void anOwnerTriesAnUnpublishedRevisionAndItStaysHidden() {
        Setter setter = setter();
        setter.problem().file("attachments/notes.txt", "secret");
        setter.pass();
        HeldAttempt trial = setter.client().open(setter.slug());
        setter.problem().reference("read x; [ $x = 7 ] && echo 7 || echo new $x");
        setter.publish(setter.pass(), "{\"visibility\": \"contest\"}").expect(200);
        assertThat(trial.verdict(trial.input())).isEqualTo("AC");
        HeldAttempt current = setter.client().open(setter.slug());
        assertThat(current.verdict("new " + current.input())).isEqualTo("AC");

        Client student = student();
        for (String hidden : List.of("", "?revision=1", "/attachments/notes.txt")) {
            student.get(setter.path() + hidden).refusal(404);
        }
        student.tryToOpen(setter.slug()).refusal(404);
        anybody().get("/problems/" + setter.slug()).expect(404);
        assertThat(anybody().get("problems?limit=1000").each("slug")).doesNotContain(setter.slug());
        setter.publish("1", "").expect(200);
        student.get(setter.path()).refusal(404);
        setter.publish("1", "{\"visibility\": \"secret\"}").refusal(422);
        setter.publish("1", "{\"visibility\": \"public\"}").expect(200);
        student.get(setter.path()).expect(200);
        student.post(setter.path() + "/attempts?revision=2", "").refusal(404);
        anybody().get("leaderboard?around=" + setter.client().username()).refusal(404);

        HeldAttempt solved = student.open(setter.slug());
        solved.judged(solved.input());
        setter.publish("1", "{\"visibility\": \"contest\"}").expect(200);
        assertThat(anybody()
                        .get("leaderboard?limit=1&around=" + student.username())
                        .text())
                .contains("\"score\":100", "\"problems\":[]");
    }

    @Test
    void anImportedPackageShowsItsFilesAndHandsOutNoInput() {
        Setter setter = setter();
        setter.problem()
                .remove("umpire.yaml", "statement")
                .secret("1", "5")
                .file("problem.yaml", "name: Old")
                .file("problem.pdf", "%PDF-1.4")
                .file("attachments/page.html", "<script>");
        Reply problem = anybody().get("problems/" + setter.release());
        assertThat(problem.json().get("modes").toString()).isEqualTo("[\"source\"]");
        assertThat(anybody().get(problem.field("statement_pdf")).header("Content-Type"))
                .isEqualTo("application/pdf");
        Reply attachment = anybody().get(problem.json().at("/attachments/0/url").asText());
        assertThat(attachment.text()).isEqualTo("<script>");
        assertThat(attachment.header("Content-Type")).isEqualTo("application/octet-stream");
        anybody().get(setter.path() + "/attachments/..%2Fdata%2Fsecret%2F1.ans").expect(404);
        assertThat(student().tryToOpen(setter.slug()).refusal(409)).contains("no inputs to hand out");
    }

    @Test
    void aSubmitAnswerProblemGivesAllTheSameInputAndItsValidatorsScore() {
        Setter setter = setter();
        setter.problem()
                .remove("umpire.yaml")
                .problemYaml("type: [scoring, submit-answer]")
                .secret("a", "4")
                .secret("b", "8")
                .outputValidator(
                        "read x; case $x in 4|7|8) exit 42;; half) echo 0.5 >\"$3/score_multiplier.txt\"; exit 42;; esac; exit 43");
        String slug = setter.release();
        HeldAttempt first = student().open(slug, "b");
        HeldAttempt second = student().open(slug, "b");
        assertThat(first.input()).isEqualTo(second.input()).isEqualTo("8\n");
        assertThat(first.judged("8\n").field("score")).isEqualTo("50");
        assertThat(second.judged("half\n").field("score")).isEqualTo("25");
    }
}
