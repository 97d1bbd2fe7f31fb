package dev.umpire.contest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.umpire.account.Role;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.HeldProgram;
import dev.umpire.testing.Match;
import dev.umpire.testing.OldSchema;
import dev.umpire.testing.Reply;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.Setter;
import dev.umpire.testing.SmallPackage;
import dev.umpire.testing.Surfer;
import io.quarkus.test.junit.QuarkusTest;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A problem is hidden while a contest of somebody else lists it. */
@QuarkusTest
class LostProblemsTest extends ServiceTest {
    @Test
    void pointsThatWereEarnedAgreeEverywhere() {
        String slug = setter().release();
        Client student = student();
        Classroom room = classroom().enrol(student);
        Match homework = room.contest(slug).save();
        homework.solve(student, slug, "");
        String score = "me/score?contest=" + homework.slug();
        Reply before = student.get(score).expect(200);
        assertThat(before.field("full_score")).isEqualTo("100");
        List<String> grades = room.gradebook("");

        signedIn(Role.ADMIN).post("problems/" + slug + "/hide", "").expect(200);

        student.get("problems/" + slug).refusal(404);
        assertThat(student.get(score).text()).isEqualTo(before.text());
        assertThat(room.gradebook("")).isEqualTo(grades);
        assertThat(homework.board(student).each("score")).containsExactly("100");
        assertThat(Surfer.signIn(student).get("/" + homework.path()).text())
                .contains("<strong>100 of 100</strong>", "not available")
                .doesNotContain("href=\"/problems/" + slug);
        assertThat(Surfer.signIn(room.instructor()).get("/" + homework.path()).text())
                .contains("Students cannot see Echo.");
    }

    @Test
    void aContestLearnsNothingOfWhatALostProblemBecomes() {
        Setter owner = setter();
        String slug = owner.release();
        Client student = student();
        Classroom room = classroom().enrol(student);
        Match homework = room.contest(slug).save();
        homework.solve(student, slug, "");
        String score = "me/score?contest=" + homework.slug();
        String before = student.get(score).text();
        Client slow = student();
        room.enrol(student, slow);
        HeldAttempt open = homework.open(slow, slug, "");

        owner.problem()
                .remove("data")
                .answer("secret")
                .file("problem.yaml", "problem_format_version: 2025-09\nname: Secret\n")
                .parts("{name: main, points: 5, generator: 'generators/make {seed}'}");
        owner.publish(owner.pass(), Client.json("visibility", "contest")).expect(200);

        assertThat(open.verdict(open.input())).isEqualTo("AC");
        String rejudge = "rejudges/"
                + owner.client()
                        .post(owner.path() + "/rejudges", "")
                        .expect(202)
                        .field("id");
        await().until(() -> owner.client().get(rejudge).field("status").equals("ready"));
        owner.client().post(rejudge + "/apply", "").expect(200);

        assertThat(student.get(score).text()).isEqualTo(before);
        assertThat(Surfer.signIn(student)
                        .get("/" + homework.path() + "/leaderboard")
                        .text())
                .contains("Echo")
                .doesNotContain("Secret");
    }

    @Test
    void aProblemThatComesBackWithOtherPointsChangesNoGrade() {
        Setter owner = setter();
        String slug = owner.release();
        Client student = student();
        Match homework = classroom().enrol(student).contest(slug).save();
        homework.solve(student, slug, "");
        owner.publish("1", Client.json("visibility", "contest")).expect(200);

        owner.problem().parts("{name: main, points: 40, generator: 'generators/make {seed}'}");
        owner.publish(owner.pass(), Client.json("visibility", "public")).expect(200);

        assertThat(homework.board(student).each("score")).containsExactly("100");
    }

    @Test
    void aRejudgeThatHasNothingToJudgeStillGivesARunningContestThePublishedPoints() {
        Setter owner = setter();
        String slug = owner.release();
        Client student = student();
        Match homework = classroom().enrol(student).contest(slug).save();
        owner.publish("1", Client.json("visibility", "contest")).expect(200);
        owner.problem().parts("{name: main, points: 40, generator: 'generators/make {seed}'}");
        owner.publish(owner.pass(), Client.json("visibility", "public")).expect(200);
        homework.solve(student, slug, "");

        String rejudge = "rejudges/"
                + owner.client()
                        .post(owner.path() + "/rejudges?contest=" + homework.slug(), "")
                        .expect(202)
                        .field("id");
        Reply preview = await().until(
                        () -> owner.client().get(rejudge),
                        reply -> reply.field("status").equals("ready"));
        assertThat(preview.json().get("full_scores").findValuesAsText("after")).containsExactly("40");
        owner.client().post(rejudge + "/apply", "").expect(200);

        assertThat(homework.board(student).each("score")).containsExactly("40");
        assertThat(student.get("me/notices").each("message"))
                .singleElement()
                .asString()
                .contains("from 100 to 40");
    }

    @Test
    void theLastPublicRevisionJudgesOpenAttempts() {
        SmallPackage problem = smallPackage().answer("faulty");
        String slug = publish(problem);
        Client student = student();
        Classroom room = classroom().enrol(student);
        Match homework = room.contest(slug).save();
        homework.grant(room.instructor(), "extensions", student, Client.json("ends_at", "" + homework.minute(600)))
                .expect(200);
        clock.advanceTo(homework.minute(120));
        publish(problem.reference("cat"));
        HeldAttempt open = homework.open(student, slug, "");

        signedIn(Role.ADMIN).post("problems/" + slug + "/hide", "").expect(200);

        assertThat(open.verdict(open.input())).isEqualTo("AC");
    }

    @Test
    void theLastPublicRevisionJudgesAProgramThatWasWaiting() {
        SmallPackage problem = smallPackage().secret("1", "1");
        String slug = publish(problem);
        Client student = student();
        Match homework = classroom().enrol(student).contest(slug).save();
        String ofProblem = " where problem_id = (select id from problems where slug = ?)";
        String zip = sql("select encode(archive_bytes, 'hex') from revisions" + ofProblem, slug)
                .get(0);
        sql("update revisions set archive_bytes = 'no zip'" + ofProblem + " returning id", slug);
        HeldProgram waiting = HeldProgram.python(student, slug, HeldProgram.ECHO);
        assertThat(waiting.result()).isEqualTo("JE 0");
        sql("update revisions set archive_bytes = decode(?, 'hex')" + ofProblem + " returning id", zip, slug);

        Setter owner = new Setter(signedIn(Role.ADMIN), problem);
        problem.remove("data").answer("secret").file("data/secret/1.in", "1\n").file("data/secret/1.ans", "secret\n");
        owner.publish(owner.pass(), Client.json("visibility", "contest")).expect(200);

        assertThat(await().until(waiting::result, result -> !result.equals("JE 0")))
                .isEqualTo("AC 100");
        assertThat(homework.board(student).each("score")).containsExactly("100");
    }

    @Test
    void aContestFollowsAProblemThatHasComeBackWithTheSameParts() {
        Setter owner = setter();
        String slug = owner.release();
        Client student = student();
        Match homework = classroom().enrol(student).contest(slug).save();
        homework.solve(student, slug, "");
        owner.problem().parts("{name: main, points: 40, generator: 'generators/make {seed}'}");
        owner.publish(owner.pass(), Client.json("visibility", "contest")).expect(200);
        owner.publish("1", Client.json("visibility", "public")).expect(200);

        assertThat(owner.client().get(owner.path() + "/revisions/2").text())
                .contains("Grades that fall: 1.", "If you publish it hidden, that contest loses the problem");
        owner.publish("2", "").expect(200);

        assertThat(homework.board(student).each("score")).containsExactly("40");
        assertThat(student.get("me/notices").each("message"))
                .singleElement()
                .asString()
                .contains("from 100 to 40");
    }

    @Test
    void aProblemThatWasHiddenBeforeTheUpgradeIsPinnedToItsRevisionOfThatTime() throws SQLException {
        try (OldSchema old = new OldSchema(database, "7")) {
            old.execute("""
                    insert into stored.problems (id, slug, visibility) values (1, 'hidden', 'CONTEST'), (2, 'open', 'PUBLIC');
                    insert into stored.revisions (id, problem_id, number, bundled, fingerprint, archive_size, title,
                                                  statement, output_limit, code_limit, own_validator, created_at, modes)
                    select 10 + id, id, 1, true, '', 0, '', '', 1, 1, false, now(), '{SOURCE}' from stored.problems;
                    update stored.problems set published_revision_id = 10 + id""");

            old.migrate("10");

            assertThat(sql("select problem_id || ' ' || revision_id from stored.publications order by 1"))
                    .containsExactly("1 11", "2 12");
        }
    }

    @Test
    void anAdminIsWarnedAndTheInstructorsAreToldOnce() {
        Setter owner = setter();
        String slug = owner.release();
        Classroom room = classroom();
        Client assistant = room.assistant(student());
        Match homework = room.contest(slug).with("title", "Borrowed").save();
        Match own =
                Match.draft(owner.client(), clock, slug).with("title", "Kept").save();
        Client admin = signedIn(Role.ADMIN);

        assertThat(Surfer.signIn(admin).get("/admin/problems/" + slug).text())
                .contains("/" + homework.path() + "\">Borrowed")
                .doesNotContain("Kept");
        admin.post("problems/" + slug + "/hide", "").expect(200);
        admin.post("problems/" + slug + "/hide", "").expect(200);

        Reply log = room.instructor().get(homework.path() + "/log");
        assertThat(log.each("action")).containsExactly("hide", "create");
        assertThat(log.each("by")).startsWith(admin.username());
        assertThat(room.instructor().get("me/notices").each("message"))
                .singleElement()
                .asString()
                .contains("Echo", "Borrowed");
        assertThat(assistant.get("me/notices").each("message")).isEmpty();
        assertThat(owner.client().get(own.path() + "/log").each("action")).containsExactly("create");
    }

    @Test
    void anOwnerWhoHidesItByPublishingTellsThemToo() {
        Setter owner = setter();
        String slug = owner.release();
        Client other = signedIn(Role.INSTRUCTOR);
        Match match = Match.draft(other, clock, slug).save();

        owner.publish("1", Client.json("visibility", "contest")).expect(200);

        assertThat(other.get(match.path() + "/log").each("action")).containsOnlyOnce("hide");
        assertThat(other.get("me/notices").each("problem")).containsExactly(slug);
    }
}
