package dev.umpire.campus;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.Match;
import dev.umpire.testing.SmallPackage;
import dev.umpire.testing.campus.CampusTest;
import dev.umpire.testing.campus.LmsAnswer;
import dev.umpire.testing.campus.LmsGradebook;
import dev.umpire.testing.campus.LmsUser;
import dev.umpire.testing.campus.TestLms;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@QuarkusTest
class GradeDeliveryTest extends CampusTest {
    private static final Duration SECOND = Duration.ofSeconds(1);

    private TestLms lms;
    private SmallPackage files;
    private String problem;
    private Match match;
    private String column;
    private LmsUser user;
    private Client student;

    private void start(TestLms.Manner manner) {
        lms = linkedWithoutRoster(manner);
        files = smallPackage();
        problem = publish(files);
        match = room.contest(problem).save();
        column = lms.addColumn();
        user = lms.enrol(LmsUser.student());
        student = launch(user);
    }

    private Client launch(LmsUser who) {
        return lms.launch(lms.claims(who, match.slug(), column)).client();
    }

    private void adjust(Client whose, int points) {
        match.grant(room.instructor(), "adjustments", whose, "{\"points\": " + points + ", \"reason\": \"Style\"}")
                .expect(200);
    }

    private void awaitGrade(String expected) {
        awaitJobs(
                Duration.ZERO,
                () -> assertThat(lms.gradebook.gradeOf(user, column)).isEqualTo(expected));
    }

    private String columnPath() {
        return room.path() + "/lms/columns/" + match.slug();
    }

    private JsonNode delivery() {
        return room.instructor()
                .get(columnPath() + "/grades")
                .expect(200)
                .json()
                .at("/items/0");
    }

    private void failScores(LmsAnswer answer) {
        lms.services.interference = (request, usual) -> request.getPath().endsWith("/scores") ? answer : usual.get();
    }

    private void mend() {
        lms.services.interference = (request, usual) -> usual.get();
    }

    /** The clock stands still between most of these, so each timestamp must be made later than the last. */
    @ParameterizedTest
    @EnumSource
    void everyChangeOfAGradeArrives(TestLms.Manner manner) {
        start(manner);
        match.with("late", Map.of("until", match.minute(600).toString(), "percent_per_day", 10))
                .save();
        settle();
        assertThat(lms.gradebook.taken()).isEmpty();

        match.fail(student, problem, "main");
        awaitGrade("0/100");
        clock.advanceTo(match.minute(70));
        match.solve(student, problem, "main");
        awaitGrade("90/100");
        clock.advanceTo(match.minute(80));
        match.grant(
                        room.instructor(),
                        "extensions",
                        student,
                        Client.json("ends_at", match.minute(90).toString()))
                .expect(200);
        awaitGrade("100/100");
        adjust(student, -130);
        awaitGrade("0/100");
        adjust(student, 5);
        awaitGrade("105/100");
        match.with("problems", List.of(problem, publish(smallPackage()))).save();
        awaitGrade("105/200");

        assertThat(OffsetDateTime.parse(lms.gradebook
                                .taken()
                                .get(5)
                                .score()
                                .at("/submission/submittedAt")
                                .asText())
                        .toInstant())
                .isEqualTo(match.minute(70).truncatedTo(ChronoUnit.MILLIS));
        assertThat(lms.requests).filteredOn(path -> path.endsWith("/scores")).hasSize(6);
    }

    @Test
    void nothingArrivesBeforeTheResultsAreReleasedAndAnExcusalErasesTheGrade() {
        start(TestLms.Manner.CANVAS);
        launch(lms.enrol(LmsUser.student()));
        match.with("feedback", "none").with("points", Map.of(problem, 10)).save();
        HeldAttempt attempt = match.open(student, problem, "main");
        attempt.judged(attempt.input());
        adjust(student, 1);
        clock.advanceTo(match.minute(70));
        settle();
        assertThat(lms.gradebook.taken()).isEmpty();

        room.instructor().post(match.path() + "/release", "").expect(200);
        awaitGrade("11/10");
        match.grant(room.instructor(), "excusals", student, "").expect(200);
        awaitGrade("");
    }

    @Test
    void slipDaysThatAnEarlierAssignmentTakesLowerTheGradeThere() {
        start(TestLms.Manner.MOODLE);
        room.instructor()
                .send("PUT", room.path(), "{\"title\": \"Algorithms\", \"slip_days\": 1}")
                .expect(200);
        Map<String, Object> late = Map.of("until", match.minute(600).toString(), "percent_per_day", 10);
        match.with("late", late).save();
        Match earlier =
                room.contest(problem).atMinute("ends_at", 30).with("late", late).save();
        clock.advanceTo(match.minute(70));
        match.solve(student, problem, "main");
        awaitGrade("100/100");
        earlier.solve(student, problem, "main");
        awaitGrade("90/100");
    }

    @Test
    void aRejudgeArrives() {
        start(TestLms.Manner.MOODLE);
        match.open(student, problem, "main").judged("42");
        awaitGrade("0/100");

        publish(files.answer("42\\n").file("data/sample/1.ans", "42\n"));
        admin.rejudge(problem);

        awaitGrade("100/100");
    }

    @Test
    void nothingFrozenIsSentUntilTheThaw() {
        start(TestLms.Manner.CANVAS);
        match.atMinute("freeze_at", 30).save();
        LmsUser idle = lms.enrol(LmsUser.student());
        launch(idle);
        clock.advanceTo(match.minute(31));
        match.solve(student, problem, "main");
        adjust(student, 5);
        clock.advanceTo(match.minute(120));
        settle();
        assertThat(lms.gradebook.taken()).isEmpty();

        room.instructor().post(match.path() + "/thaw", "").expect(200);

        awaitGrade("105/100");
        settle();
        assertThat(lms.gradebook.gradeOf(idle, column)).isEqualTo("0/100");
    }

    @Test
    void nothingIsSentBeforeTheStartAndAnExtensionErasesAZero() {
        start(TestLms.Manner.MOODLE);
        match.atMinute("starts_at", 10).save();
        LmsUser early = lms.enrol(LmsUser.student());
        adjust(launch(early), 5);
        settle();
        assertThat(lms.gradebook.taken()).isEmpty();

        clock.advanceTo(match.minute(10));
        settle();
        assertThat(lms.gradebook.taken()).extracting(LmsGradebook.Taken::user).containsExactly(early.id());
        clock.advanceTo(match.minute(62));
        awaitGrade("0/100");
        match.grant(
                        room.instructor(),
                        "extensions",
                        student,
                        Client.json("ends_at", match.minute(90).toString()))
                .expect(200);
        awaitGrade("");
    }

    @Test
    void changesCoalesceWhileTheLmsAsksUsToWait() {
        start(TestLms.Manner.CANVAS);
        failScores(new LmsAnswer(429, "", Map.of("Retry-After", "40")));
        adjust(student, 1);
        settle();
        mend();

        for (int points = 2; points <= 6; points++) {
            adjust(student, points);
        }
        clock.advance(Duration.ofSeconds(39));
        settle();
        assertThat(lms.gradebook.taken()).isEmpty();

        clock.advance(SECOND);
        awaitGrade("6/100");
        assertThat(lms.requests).filteredOn(path -> path.endsWith("/scores")).hasSize(2);
    }

    @Test
    void aGradeThatReturnsAfterALostAnswerIsSentAgain() {
        start(TestLms.Manner.MOODLE);
        adjust(student, 1);
        awaitGrade("1/100");
        lms.services.interference = (request, usual) -> usual.get().lost();
        adjust(student, 2);
        awaitGrade("2/100");
        settle();

        mend();
        adjust(student, 1);

        awaitJobs(SECOND, () -> assertThat(lms.gradebook.gradeOf(user, column)).isEqualTo("1/100"));
    }

    @ParameterizedTest
    @EnumSource
    void noGradeIsLostWhenCallsFailAndTokensEnd(TestLms.Manner manner) {
        start(manner);
        Random random = new Random(19);
        lms.services.interference = (request, usual) -> {
            if (random.nextInt(8) == 0) {
                lms.services.endTokens();
            }
            return random.nextInt(4) == 0 ? new LmsAnswer(502, "") : usual.get();
        };
        Map<LmsUser, String> expected = new HashMap<>();

        for (int i = 1; i <= 12; i++) {
            LmsUser next = lms.enrol(LmsUser.student());
            Client client = launch(next);
            adjust(client, 50 + i);
            adjust(client, i);
            expected.put(next, i + "/100");
        }

        awaitJobs(
                Duration.ofSeconds(5),
                () -> expected.forEach((who, grade) ->
                        assertThat(lms.gradebook.gradeOf(who, column)).isEqualTo(grade)));
        assertThat(lms.services.overlaps).hasValue(0);
    }

    @Test
    void staffSeeWhyAGradeFailedAndSendItAgain() {
        start(TestLms.Manner.CANVAS);
        lms.people.clear();
        adjust(student, 7);
        settle();

        assertThat(delivery().get("status").asText()).isEqualTo("failed");
        assertThat(delivery().get("failure").asText()).contains("HTTP 422", "is not a student");
        assertThat(room.instructor().get(room.path() + "/lms/columns").each("failed"))
                .containsExactly("1");
        student.get(columnPath() + "/grades").refusal(403);
        student.post(columnPath() + "/resend", "").refusal(403);

        lms.enrol(user);
        assertThat(room.assistant(student())
                        .post(columnPath() + "/resend?student=" + student.username(), "")
                        .field("grades"))
                .isEqualTo("1");
        settle();
        assertThat(lms.gradebook.gradeOf(user, column)).isEqualTo("7/100");
        assertThat(delivery().get("status").asText()).isEqualTo("sent");
        assertThat(delivery().get("sent_score").asInt()).isEqualTo(7);
    }

    @Test
    void aScopeThatMoodleWithholdsIsNamed() {
        start(TestLms.Manner.MOODLE);
        lms.services.scopes.clear();

        adjust(student, 7);
        settle();

        assertThat(delivery().get("failure").asText()).contains("does not grant Umpire", "scope/score");
    }

    @Test
    void aColumnIsMadeOnceEvenIfTheAnswerIsLost() {
        start(TestLms.Manner.MOODLE);
        lms.addColumn();
        lms.addColumn();
        match = room.contest(publish(smallPackage())).with("title", "Week 2").save();
        adjust(student, 7);
        lms.services.interference = (request, usual) -> {
            LmsAnswer answer = usual.get();
            return answer.status() == 201 ? answer.lost() : answer;
        };

        room.instructor().send("PUT", columnPath(), "").expect(204);

        awaitJobs(SECOND, () -> assertThat(lms.gradebook.taken()).hasSize(1));
        assertThat(lms.gradebook.items()).hasSize(4).last().satisfies(item -> {
            assertThat(item.get("label").asText()).isEqualTo("Week 2");
            assertThat(item.get("scoreMaximum").asInt()).isEqualTo(100);
            assertThat(lms.gradebook.gradeOf(user, item.get("id").asText())).isEqualTo("7/100");
        });
    }

    @Test
    void theGradeFollowsAMergeAndStopsAtADrop() {
        start(TestLms.Manner.CANVAS);
        Client other = student();
        room.instructor()
                .send("PUT", room.path() + "/roster/" + other.username(), "")
                .expect(200);
        match.solve(other, problem, "main");

        room.instructor()
                .post(room.path() + "/roster/" + other.username() + "/merge", Client.json("from", student.username()))
                .expect(200);
        awaitGrade("100/100");

        launch(user).get(room.path()).refusal(404);
        room.instructor().delete(room.path() + "/roster/" + other.username()).expect(200);
        match.with("problems", List.of(problem, publish(smallPackage()))).save();
        settle();
        assertThat(lms.gradebook.gradeOf(user, column)).isEqualTo("100/100");
    }
}
