package dev.umpire.grading;

import static dev.umpire.testing.Client.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.umpire.grading.output.JudgeOutputJob;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.HeldProgram;
import dev.umpire.testing.Match;
import dev.umpire.testing.Reply;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.Setter;
import dev.umpire.testing.SmallPackage;
import dev.umpire.testing.Surfer;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The validator crashes on the output "crash", every time. */
@QuarkusTest
class SettlementsTest extends ServiceTest {
    private static final String VALIDATOR =
            "read x; [ $x = crash ] && exit 1; [ $x = $(cat \"$2\") ] && exit 42; exit 43";

    @Inject
    JudgeOutputJob job;

    private Client student;
    private Classroom room;
    private String slug;
    private Match match;

    private void begin(SmallPackage problem, String scoring) {
        student = student();
        room = classroom().enrol(student);
        slug = publish(problem);
        match = room.contest(slug).with("scoring", scoring).save();
    }

    private String crash(String scoring) {
        begin(smallPackage().outputValidator(VALIDATOR), scoring);
        Reply failed = match.open(student, slug, "main").judged("crash");
        assertThat(failed.field("verdict")).isEqualTo("JE");
        return failed.field("id");
    }

    private Reply settle(Client staff, String id, String verdict) {
        return staff.post("submissions/" + id + "/settle", json("verdict", verdict, "reason", "Read by hand."));
    }

    private JsonNode contestApi(String endpoint) {
        return room.instructor()
                .get("icpc/" + match.path() + endpoint)
                .expect(200)
                .json();
    }

    private List<String> servedVerdicts() {
        return contestApi("/judgements").findValuesAsText("judgement_type_id");
    }

    private boolean isFinalized() {
        return !contestApi("/state").get("finalized").isNull();
    }

    @Test
    void aJudgeErrorThatStandsCostsNoPenaltyAndLetsTheContestFinalize() throws InterruptedException {
        String id = crash("icpc");
        assertThat(servedVerdicts()).containsExactly("JE");
        clock.advanceTo(match.minute(5));
        match.solve(student, slug, "main");
        clock.advanceTo(match.minute(62));
        await().untilAsserted(() -> assertThat(servedVerdicts()).containsExactly("JE", "AC"));
        assertThat(contestApi("/judgement-types/JE").get("penalty").asBoolean()).isFalse();
        assertThat(isFinalized()).isFalse();

        assertThat(settle(room.instructor(), id, "JE").expect(200).field("verdict"))
                .isEqualTo("JE");
        assertThat(servedVerdicts()).containsExactly("JE", "AC");
        assertThat(isFinalized()).isTrue();
        assertThat(contestApi("/scoreboard").at("/rows/0/score/total_time").asText())
                .isEqualTo("0:05:00.000");
        assertThat(job.run(id)).isEmpty();
        assertThat(settle(room.instructor(), id, "JE").refusal(409)).contains("settled");
        assertThat(settle(room.instructor(), id, "AC").expect(200).field("verdict"))
                .isEqualTo("AC");
    }

    /** Has a contest open to anybody list a problem of the setter's, whose validator crashes. */
    private Setter setContest(String visibility) {
        Setter owner = setter();
        student = student();
        slug = owner.slug();
        owner.problem().outputValidator(VALIDATOR).partWith("window: 5m");
        owner.publish(owner.pass(), json("visibility", visibility)).expect(200);
        match = Match.draft(owner.client(), clock, slug).save();
        return owner;
    }

    private static void mend(Setter owner) {
        owner.problem().outputValidator(VALIDATOR.replace("exit 1", "exit 42"));
        owner.publish(owner.pass(), "").expect(200);
    }

    private String verdictAfterARetry(String id) throws InterruptedException {
        job.run(id);
        return student.get("submissions/" + id).field("verdict");
    }

    /** A hidden revision that is published after the close may be next term's exam. */
    @ParameterizedTest
    @CsvSource({"contest, 120, JE", "contest, 30, AC", "public, 120, AC"})
    void aHiddenRevisionJudgesNoErrorOfAClosedContestUntilARejudge(String visibility, int minute, String verdict)
            throws InterruptedException {
        Setter owner = setContest(visibility);
        String id = match.open(student, slug, "").judged("crash").field("id");
        clock.advanceTo(match.minute(minute));
        mend(owner);

        assertThat(verdictAfterARetry(id)).isEqualTo(verdict);
        owner.rejudge("?contest=" + match.slug());
        assertThat(verdictAfterARetry(id)).isEqualTo("AC");
    }

    @Test
    void norOfOneThatWasClosedEarly() throws InterruptedException {
        Setter owner = setContest("contest");
        HeldAttempt attempt = match.open(student, slug, "");
        String id = attempt.judged("crash").field("id");
        assertThat(attempt.verdict(attempt.input())).isEqualTo("AC");
        match.atMinute("ends_at", 1).save();
        clock.advanceTo(match.minute(3));
        mend(owner);

        assertThat(verdictAfterARetry(id)).isEqualTo("JE");
    }

    @Test
    void norOfOneThatHasTakenItOffItsListUntilItIsBack() throws InterruptedException {
        Setter owner = setContest("contest");
        String id = match.open(student, slug, "").judged("crash").field("id");
        match.with("problems", List.of()).save();
        clock.advanceTo(match.minute(1));
        mend(owner);

        assertThat(verdictAfterARetry(id)).isEqualTo("JE");
        match.with("problems", List.of(slug)).save();
        assertThat(verdictAfterARetry(id)).isEqualTo("AC");
    }

    @Test
    void norOfOneThatHasBeenPutOffUntilItStarts() throws InterruptedException {
        Setter owner = setContest("contest");
        String id = match.open(student, slug, "").judged("crash").field("id");
        match.atMinute("starts_at", 30).save();
        clock.advanceTo(match.minute(1));
        mend(owner);

        assertThat(verdictAfterARetry(id)).isEqualTo("JE");
        clock.advanceTo(match.minute(31));
        assertThat(verdictAfterARetry(id)).isEqualTo("AC");
    }

    @Test
    void norOfADroppedStudentUntilTheyAreBack() throws InterruptedException {
        Setter owner = setContest("contest");
        Classroom room = Classroom.open(owner.client(), clock).enrol(student);
        match = room.contest(slug).save();
        String id = match.open(student, slug, "").judged("crash").field("id");
        String seat = room.path() + "/roster/" + student.username();
        owner.client().delete(seat).expect(200);
        clock.advanceTo(match.minute(1));
        mend(owner);

        assertThat(verdictAfterARetry(id)).isEqualTo("JE");
        owner.client().send("PUT", seat, "").expect(200);
        assertThat(verdictAfterARetry(id)).isEqualTo("AC");
    }

    @Test
    void itJudgesThoseOfAStudentWhoseExtensionRuns() throws InterruptedException {
        Setter owner = setContest("contest");
        String id = match.open(student, slug, "").judged("crash").field("id");
        match.grant(owner.client(), "extensions", student, json("ends_at", "" + match.minute(300)))
                .expect(200);
        clock.advanceTo(match.minute(120));
        mend(owner);

        assertThat(verdictAfterARetry(id)).isEqualTo("AC");
    }

    @Test
    void anAcceptedOutputEarnsItsPointsInTheOpen() {
        String id = crash("points");
        settle(room.assistant(student()), id, "AC").expect(200);

        assertThat(match.board(room.instructor()).each("score")).containsExactly("100");
        assertThat(room.gradebook("").get(1)).endsWith(",100.00,100.00");
        assertThat(student.get("submissions/" + id + "/judgements").each("verdict"))
                .containsExactly("AC", "JE");
        assertThat(student.get("attempts/" + student.get("submissions/" + id).field("attempt"))
                        .field("state"))
                .isEqualTo("solved");
        assertThat(student.get("me/notices").each("message"))
                .singleElement()
                .asString()
                .contains("submission " + id, "accepted");
        Reply log = room.instructor().get(match.path() + "/log?student=" + student.username());
        assertThat(log.each("action")).containsExactly("settle");
        assertThat(log.each("reason")).containsExactly("Read by hand.");
        assertThat(settle(room.instructor(), id, "WA").refusal(409)).contains("has the verdict AC");
    }

    @Test
    void onlyStaffSettleAndOnlyWithAVerdictAndAReason() {
        String id = crash("points");
        String path = "submissions/" + id + "/settle";
        settle(student, id, "AC").refusal(403);
        settle(classroom().instructor(), id, "AC").refusal(404);
        assertThat(settle(room.instructor(), id, "TLE").refusal(422)).contains("AC, WA or JE");
        assertThat(room.instructor().post(path, json("verdict", "AC")).refusal(422))
                .contains("reason");
        assertThat(student.get("submissions/" + id + "/judgements").each("verdict"))
                .containsExactly("JE");
    }

    @Test
    void staffSettleOnTheSubmissionsPage() {
        String page = "/submissions/" + crash("points");
        Surfer staff = Surfer.signIn(room.instructor());
        assertThat(Surfer.signIn(student).get(page).expect(200).text()).doesNotContain(page + "/settle");
        assertThat(staff.get(page).expect(200).text()).contains(page + "/settle");

        staff.post(page + "/settle", "verdict", "WA", "reason", "It is no number.")
                .expect(303);
        assertThat(staff.get(page).text())
                .contains("Wrong answer", "It is no number.")
                .doesNotContain(page + "/settle");
        assertThat(match.open(student, slug, "main").triesLeft()).isEqualTo(10);
    }

    @Test
    void anAcceptedProgramEarnsEveryPart() {
        begin(
                smallPackage()
                        .outputValidator(VALIDATOR)
                        .parts(
                                "{name: small, points: 30, generator: 'generators/make {seed}'}",
                                "{name: large, points: 70, generator: 'generators/make {seed}'}"),
                "points");
        HeldProgram program = HeldProgram.python(student, slug, "print('crash')");
        assertThat(program.result()).isEqualTo("JE 0");
        Surfer staff = Surfer.signIn(room.instructor());
        assertThat(staff.get("/" + program.path()).text()).contains(program.path() + "/settle");

        settle(room.instructor(), program.id(), "AC").expect(200);
        assertThat(program.result()).isEqualTo("AC 100");
        assertThat(match.board(room.instructor()).each("solved")).containsExactly("1");
        staff.get("/" + program.path()).expect(200);
    }

    @Test
    void aGameThatBrokeOffBeforeItWasDecidedHoldsUpNoContest() {
        SmallPackage problem = smallPackage().game().outputValidator("echo reach 10; read move; exit 1");
        begin(problem, "icpc");
        HeldAttempt attempt = match.open(student, slug, "main");
        assertThat(attempt.move("", "1").field("verdict")).isEqualTo("JE");

        publish(problem.outputValidator(SmallPackage.GAME));
        clock.advanceTo(match.minute(62));
        await().until(this::isFinalized);
        assertThat(servedVerdicts()).containsExactly("JE");
    }
}
