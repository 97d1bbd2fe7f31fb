package dev.umpire.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.umpire.platform.jobs.Jobs;
import dev.umpire.problem.revision.ReviewScoringJob;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldProgram;
import dev.umpire.testing.Reply;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.Setter;
import dev.umpire.testing.Surfer;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** A revision that the first release stored with wrong part points changes only in the open. */
@QuarkusTest
class FirstReleaseScoringTest extends ServiceTest {
    @Inject
    ReviewScoringJob review;

    @Inject
    Jobs jobs;

    /** Its groups accept 30 and 70 under a range of 100, which that release took as the points of each. */
    private Setter publishAsTheFirstReleaseDid() {
        Setter setter = setter();
        setter.problem()
                .remove("umpire.yaml")
                .file("problem.yaml", "name: Echo\ntype: scoring\nlimits: {time_limit: 5}")
                .file("data/testdata.yaml", "on_reject: continue\nrange: 0 100\ngrader_flags: ignore_sample")
                .file("data/secret/testdata.yaml", "grader_flags: accept_if_any_accepted")
                .file("data/secret/a/testdata.yaml", "accept_score: 30")
                .file("data/secret/b/testdata.yaml", "accept_score: 70")
                .secret("a/1", "1")
                .secret("b/1", "2");
        setter.pass();
        long id = Long.parseLong(sql("""
                insert into first_release_revisions (revision_id)
                select r.id from revisions r join problems p on p.id = r.problem_id where p.slug = ?
                returning revision_id""", setter.slug()).get(0));
        sql("update parts set points = 100 where revision_id = ? returning name", id);
        setter.publish("1", "{\"visibility\": \"public\"}").expect(200);
        review.queueIfDue(new StartupEvent(), jobs);
        jobs.wake();
        return setter;
    }

    private static Reply awaitField(Client client, String path, String field, String start) {
        return await().atMost(Duration.ofMinutes(1))
                .pollInterval(Duration.ofMillis(300))
                .until(
                        () -> client.get(path),
                        reply -> reply.json().path(field).asText().startsWith(start));
    }

    @Test
    void itJudgesAsBeforeItsOwnersAreToldAndARejudgePreviewsTheRepair() {
        Setter setter = publishAsTheFirstReleaseDid();
        Client owner = setter.client();
        String revisions = setter.path() + "/revisions";
        HeldProgram sent = HeldProgram.python(student(), setter.slug(), "print(2)");
        assertThat(sent.result()).isEqualTo("WA 70");
        assertThat(owner.get(setter.path()).json().required("parts").findValuesAsText("points"))
                .containsExactly("100", "100");

        String figures = "worth 100 (a) + 100 (b), where its package means 30 (a) + 70 (b)";
        assertThat(awaitField(owner, revisions + "/1", "warning", "Revision 1").field("warning"))
                .contains(figures);
        assertThat(owner.get("me/problems").text()).contains(figures);
        assertThat(owner.get("me/notices").text()).contains(figures);
        Surfer browser = Surfer.signIn(owner);
        assertThat(browser.get("/teach").text()).contains("Gives wrong points");
        assertThat(browser.get("/" + revisions).text()).contains(figures, "Check it again");

        assertThat(student().post(revisions + "/1/recheck", "").status()).isEqualTo(404);
        browser.post("/" + revisions + "/1/recheck").expect(303);
        assertThat(awaitField(owner, revisions + "/2", "status", "passed")
                        .json()
                        .hasNonNull("warning"))
                .isFalse();
        assertThat(browser.get("/" + revisions + "/2").text()).contains("Points</th>", "<td>100</td>");
        setter.publish("2", "").expect(200);
        assertThat(owner.get(setter.path()).json().required("parts").findValuesAsText("points"))
                .containsExactly("30", "70");
        String rejudge = "rejudges/"
                + owner.post(setter.path() + "/rejudges", "").expect(202).field("id");
        assertThat(awaitField(owner, rejudge, "status", "ready").field("done")).isEqualTo("1");
        assertThat(owner.get("me/problems").text()).doesNotContain("wrong points");
    }
}
