package dev.umpire.contest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.umpire.account.Role;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.Match;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.SmallPackage;
import dev.umpire.testing.Surfer;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A problem is taken off a contest's list after a student has solved it, and is put back. */
@QuarkusTest
class UnlistedProblemsTest extends ServiceTest {
    private Client student;
    private Client owner;
    private Classroom room;
    private SmallPackage problem;
    private String slug;
    private Match match;

    @BeforeEach
    void solveIt() {
        student = student();
        owner = signedIn(Role.ADMIN);
        room = classroom().enrol(student);
        problem = smallPackage();
        slug = publish(problem);
        match = room.contest(slug).save();
        match.solve(student, slug, "");
    }

    private void takeOff() {
        match.with("problems", List.of()).save();
    }

    private void putBack() {
        match.with("problems", List.of(slug)).save();
    }

    private void publishWorth(int points) {
        publish(problem.parts("{name: main, points: " + points + ", generator: 'generators/make {seed}'}"));
    }

    private List<String> scores() {
        return match.board(student).each("score");
    }

    private String readyRejudge() {
        return ready("rejudges/"
                + owner.post("problems/" + slug + "/rejudges", "").expect(202).field("id"));
    }

    private String ready(String rejudge) {
        await().until(() -> owner.get(rejudge).field("status").equals("ready"));
        return rejudge;
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 61})
    void itHasItsOldPointsWhetherTheContestRunsOrHasClosed(int minute) {
        clock.advanceTo(match.minute(minute));
        for (int points : List.of(50, 40)) {
            takeOff();
            publishWorth(points);
            putBack();
            assertThat(scores()).containsExactly("100");
        }
    }

    @Test
    void studentsAreShownThePointsThatCount() {
        takeOff();
        publishWorth(200);
        putBack();
        Client later = student();
        room.enrol(student, later);
        String submission = "submissions/" + match.solve(later, slug, "").field("id");

        assertThat(scores()).containsExactly("100", "100");
        assertThat(later.get(submission).field("worth")).isEqualTo("100");
        Surfer reader = Surfer.signIn(later);
        assertThat(reader.get("/" + submission).text()).contains("counts as 100 points");
        assertThat(reader.get("/submissions").text()).contains(">100 <small>judged as 200");
        assertThat(reader.get("/problems/" + slug).text()).contains("has other points for this problem: main (100)");
    }

    @Test
    void aTypoThatIsMendedLaterChangesNoGrade() {
        String large = "{name: large, points: 70, generator: 'generators/make {seed} 2'}";
        String main = "{name: main, points: 30, generator: 'generators/make {seed}'}";
        publish(problem.parts(main, large));
        clock.advanceTo(match.minute(10));
        takeOff();
        publish(problem.parts(main));
        putBack();
        Client later = student();
        room.enrol(student, later);
        match.solve(later, slug, "main");
        assertThat(scores()).containsExactly("100", "30");

        publish(problem.parts(main, large));
        publish(problem.file("statement/problem.en.md", "Print it.\n"));

        assertThat(scores()).containsExactly("100", "30");
    }

    @Test
    void aContestThatMissedNoRevisionFollowsTheNext() {
        clock.advanceTo(match.minute(61));
        takeOff();
        putBack();
        match.atMinute("ends_at", 600).save();

        publishWorth(50);

        assertThat(scores()).containsExactly("50");
    }

    @Test
    void aRejudgeMeanwhileLeavesItsWorkAlone() {
        takeOff();
        publish(problem.answer("other"));
        owner.post(readyRejudge() + "/apply", "").expect(200);
        putBack();

        assertThat(scores()).containsExactly("100");
        assertThat(student.get("me/notices").each("message")).isEmpty();
    }

    @Test
    void soDoesOneThatWasPreviewedBefore() {
        publish(problem.answer("other"));
        String rejudge = readyRejudge();
        takeOff();

        assertThat(owner.post(rejudge + "/apply", "").refusal(409)).contains("no longer covers 1 of");
        assertThat(owner.post(ready(rejudge) + "/apply", "").expect(200).field("total"))
                .isEqualTo("0");
        putBack();

        assertThat(scores()).containsExactly("100");
    }

    @Test
    void oneThatTheContestHasLostCanBePutBackAndStaysHidden() {
        owner.post("problems/" + slug + "/hide", "").expect(200);
        takeOff();
        publishWorth(50);
        assertThat(Surfer.signIn(room.instructor())
                        .get("/" + match.path() + "/settings")
                        .text())
                .contains("name=\"problems\" value=\"" + slug + "\">");
        putBack();

        assertThat(scores()).containsExactly("100");
        assertThat(room.instructor().get(match.path() + "/log").each("action")).startsWith("hide", "edit");
        student.get("problems/" + slug).refusal(404);
        room.instructor().get("problems/" + slug).refusal(404);
    }

    @Test
    void aLoanThatHasEndedIsRenewedOnlyByAnOwner() {
        Match ofOwner = new Match(owner, match.slug(), match.start(), match.settings()).save();
        owner.post("problems/" + slug + "/hide", "").expect(200);
        takeOff();

        match.with("problems", List.of(slug)).send().refusal(422);
        ofOwner.save();
        assertThat(scores()).containsExactly("100");
        student.get("problems/" + slug).expect(200);
    }
}
