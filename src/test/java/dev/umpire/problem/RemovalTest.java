package dev.umpire.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.umpire.account.Role;
import dev.umpire.platform.jobs.Jobs;
import dev.umpire.problem.drill.MakeDrillsJob;
import dev.umpire.problem.pool.OrderedCaseJob;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.HeldRow;
import dev.umpire.testing.Match;
import dev.umpire.testing.Reply;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.Setter;
import dev.umpire.testing.Surfer;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

@QuarkusTest
class RemovalTest extends ServiceTest {
    /** Random, so that it is stored in chunks. */
    private static final byte[] LARGE = new byte[200_000];

    static {
        new Random(1).nextBytes(LARGE);
    }

    @Inject
    Jobs jobs;

    @Inject
    OrderedCaseJob orderedCase;

    @Inject
    MakeDrillsJob makeDrills;

    private List<String> chunksSince(List<String> before) {
        return sql("select distinct content from chunks").stream()
                .filter(content -> !before.contains(content))
                .toList();
    }

    @Test
    void anOwnersTrialsGoWithTheProblemAndItsSlugIsFree() {
        List<String> chunks = chunksSince(List.of());
        Setter setter = setter();
        Client owner = setter.client();
        setter.problem().file("attachments/large.bin", LARGE).drills("echo $1");
        String slug = setter.release();
        HeldAttempt trial = owner.open(slug);
        trial.judged(HexFormat.of().formatHex(LARGE));
        owner.get(setter.path() + "/drills?count=1");
        owner.post(setter.path() + "/programs?language=python3", "print(input())")
                .expect(202);
        await().until(() -> sql(
                        "select 1 from waiting_programs join accounts a on a.id = account_id where username = ?",
                        owner.username())
                .isEmpty());
        setter.problem().file("statement/problem.en.md", "Again");
        setter.release();
        setter.rejudge("");
        String revision = sql("select published_revision_id from problems where slug = ?", slug)
                .get(0);
        Match match = Match.draft(owner, clock, slug).save();
        assertThat(owner.delete(setter.path()).refusal(409)).contains("A contest lists it");
        match.with("problems", List.of()).save();
        student().delete(setter.path()).refusal(403);
        signedIn(Role.INSTRUCTOR).delete(setter.path()).refusal(403);
        anybody().get("leaderboard").expect(200);

        owner.delete(setter.path()).expect(204);

        owner.delete(setter.path()).refusal(404);
        owner.get(setter.path()).refusal(404);
        owner.get(trial.path()).refusal(404);
        assertThat(owner.get("submissions").each("id")).isEmpty();
        assertThat(anybody().get("leaderboard").expect(200).text()).doesNotContain('"' + slug + '"');
        assertThat(chunksSince(chunks)).isEmpty();
        assertThat(sql(
                        "select bytes + course_bytes from stored_bytes join accounts a on a.id = account_id where username = ?",
                        owner.username()))
                .containsExactly("0");
        jobs.add(orderedCase, revision + "/main/0");
        jobs.add(makeDrills, revision + "/200");
        jobs.wake();
        await().until(() -> sql("select 1 from jobs where task_instance like ?", revision + "/%")
                .isEmpty());

        setter.problem().file("statement/problem.en.md", "Somebody else's");
        new Setter(signedIn(Role.INSTRUCTOR), setter.problem()).release();
        assertThat(anybody().get(setter.path()).text()).contains("Somebody else's", "\"revision\":1");
    }

    @Test
    void afterWorkItCanOnlyBeArchivedWhichKeepsEveryGrade() {
        Setter setter = setter();
        String slug = setter.release();
        Client student = student();
        Client enrolled = student();
        HeldAttempt practice = student.open(slug);
        assertThat(setter.client().delete(setter.path()).refusal(409)).contains("has worked on it");
        Classroom room = classroom().enrol(enrolled);
        Match match = room.contest(slug).save();
        room.instructor().post(setter.path() + "/archive", "").refusal(403);

        setter.client().post(setter.path() + "/archive", "").expect(204);

        assertThat(student.get("problems?limit=1000").each("slug")).doesNotContain(slug);
        assertThat(student.get("problems?limit=1000&archived=true").each("slug"))
                .contains(slug);
        assertThat(practice.verdict(practice.input())).isEqualTo("AC");
        assertThat(student.get("me/score").field("score")).isEqualTo("100");
        assertThat(student.tryToOpen(slug).refusal(409)).contains("archived");
        assertThat(student.post(setter.path() + "/programs?language=python3", "print(1)")
                        .refusal(409))
                .contains("archived");
        assertThat(Surfer.signIn(student()).get("/" + setter.path()).text())
                .contains("takes no more practice")
                .doesNotContain("Get my input");
        match.solve(enrolled, slug, "main");
        match.with("title", "Edited").save();
        assertThat(match.board(enrolled).each("score")).containsExactly("100");
        assertThat(room.contest(slug).send().refusal(422)).contains("archived");

        setter.client().delete(setter.path() + "/archive").expect(204);
        assertThat(student.get("problems?limit=1000").each("slug")).contains(slug);
        student.open(slug);
    }

    @Test
    void workThatComesDuringTheDeletionFindsTheProblemGone() throws SQLException {
        Setter setter = setter();
        String slug = setter.release();
        fillPool(slug, 1);
        Client student = student();
        Client other = student();
        Match match = classroom().contest(slug);
        // The deletion has the problem's lock when it comes to this row.
        try (HeldRow row = new HeldRow(
                database,
                "select from revisions r join problems p on p.id = problem_id where slug = ? for update of r",
                slug)) {
            row.start(() -> setter.client().delete(setter.path()).expect(204));
            row.start(() -> student.tryToOpen(slug).refusal(404));
            row.start(() -> match.send().refusal(422));
            row.start(() -> other.post(setter.path() + "/programs?language=python3", "print(1)")
                    .refusal(404));
        }
        assertThat(other.get("submissions").each("id")).isEmpty();
    }

    @Test
    void aProblemInTheServersFolderIsNotDeleted() {
        assertThat(signedIn(Role.ADMIN).delete("problems/nim").refusal(409)).contains("after the next start");
    }

    @Test
    void aFailedFirstUploadLeavesOnlyItsReportAndOnlyForItsAuthor() {
        List<String> chunks = chunksSince(List.of());
        Setter setter = setter();
        setter.problem().file("attachments/large.bin", LARGE).file("data/sample/1.ans", "8\n");

        Reply failed = setter.upload();

        assertThat(failed.field("status")).isEqualTo("failed");
        assertThat(failed.text()).contains("data/sample/1.ans");
        assertThat(setter.client().get("me/problems").each("slug")).isEmpty();
        assertThat(sql("select id from problems where slug = ?", setter.slug())).isEmpty();
        assertThat(chunksSince(chunks)).isEmpty();
        Setter colleague =
                new Setter(signedIn(Role.INSTRUCTOR), setter.problem().file("data/sample/1.ans", "7\n"));
        String revision = setter.path() + "/revisions/1";
        colleague.client().get(revision).refusal(404);
        assertThat(colleague.pass()).isEqualTo("1");
        assertThat(setter.client().get(revision).text()).isEqualTo(failed.text());
        setter.client().get(revision + "/package").refusal(404);
        clock.advanceTo(clock.instant().plus(Duration.ofDays(30)));
        setter.client().get(revision).refusal(404);
    }
}
