package dev.umpire.contest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.umpire.account.Role;
import dev.umpire.testing.AtOnce;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.LineStream;
import dev.umpire.testing.Match;
import dev.umpire.testing.Reply;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.SmallPackage;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class ContestsTest extends ServiceTest {
    private Classroom room;
    private Client student;
    private String problem;

    @BeforeEach
    void openACourse() {
        clock.advanceTo(clock.instant().truncatedTo(ChronoUnit.MINUTES).plusSeconds(60));
        student = student();
        room = classroom().enrol(student);
        problem = publish(smallPackage());
    }

    private String score(Match match) {
        return match.board(student).each("score").get(0);
    }

    @Test
    void whatIsReadBackHasTheDefaultsAndCanBeSentAgain() {
        Match match = room.contest(problem).save();
        Reply read = room.instructor().get(match.path());
        assertThat(read.text())
                .contains(
                        "\"attempts\":3",
                        "\"modes\":[\"output\",\"play\",\"source\"]",
                        "\"feedback\":\"hints\"",
                        "\"drills\":true",
                        "\"require_source\":false",
                        "\"leaderboard\":\"participants\"",
                        "\"penalty_minutes\":20");
        assertThat(room.instructor()
                        .send("PUT", match.path(), read.text())
                        .expect(200)
                        .text())
                .isEqualTo(read.text());
        assertThat(match.with("course", null).send().field("course")).isEqualTo(room.slug());
        assertThat(room.instructor().get(match.path() + "/log").each("action")).containsExactly("create");
        assertThat(student.get("contests?course=" + room.slug()).each("slug")).containsExactly(match.slug());
        assertThat(student().get("contests?limit=1000").each("slug")).doesNotContain(match.slug());
        match.board(student);
        room.instructor().delete(match.path()).expect(204);
        student.get(match.path() + "/leaderboard").refusal(404);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"title": " "}                                                        | title is missing
            {"title": "a\\u0000b"}                                                | title must be one line
            {"scoring": "best"}                                                   | points or icpc
            {"starts_at": "2027-03-01T09:00:00"}                                  | has no offset
            {"starts_at": "next week"}                                            | starts_at must be a date
            {"starts_at": "2027-03-14T02:30", "time_zone": "America/New_York"}    | does not exist
            {"starts_at": "2026-11-01T01:30", "time_zone": "America/New_York"}    | comes twice
            {"time_zone": "Eastern"}                                              | IANA
            {"ends_at": "2001-01-01T00:00:00Z"}                                   | after starts_at
            {"ends_at": "+999999-01-01T00:00:00Z"}                                | years
            {"freeze_at": "2001-01-01T00:00:00Z"}                                 | freeze_at must lie
            {"late": {"until": "2800-01-01T00:00:00Z"}}                           | percent_per_day is missing
            {"late": {"until": "2800-01-01T00:00:00Z", "percent_per_day": 1e300}} | from 0 to 100
            {"late": {}, "scoring": "icpc"}                                       | only with points
            {"attempts": 0}                                                       | attempts must be from 1
            {"modes": [null]}                                                     | modes must be
            {"problems": ["josephus", "josephus"]}                                | twice
            {"problems": ["a\\u0000"]}                                            | neither a public problem
            {"course": "nowhere"}                                                 | no course
            """)
    void aBadContestIsRefusedWithItsCause(String fields, String cause) {
        Match match = room.contest(problem);
        match.settings().setAll((ObjectNode) LineStream.parse(fields));
        assertThat(match.send().refusal(422)).contains(cause);
        room.instructor().get(match.path()).refusal(404);
    }

    @Test
    void aHiddenProblemAndItsFilesAppearAtTheStartAndOnlyForParticipants() {
        Client admin = signedIn(Role.ADMIN);
        String hidden = publish(smallPackage().file("attachments/notes.txt", "secret"));
        admin.post("problems/" + hidden + "/revisions/1/publish", Client.json("visibility", "contest"))
                .expect(200);
        assertThat(room.contest(hidden).send().refusal(422)).contains("nor one of yours");
        Classroom own = Classroom.open(admin, clock).enrol(student);
        Client assistant = own.assistant(student());
        Match match = own.contest(hidden, problem)
                .atMinute("starts_at", 10)
                .with("leaderboard", "public")
                .save();
        List<String> paths = List.of("problems/" + hidden, "problems/" + hidden + "/attachments/notes.txt");

        paths.forEach(path -> student.get(path).refusal(404));
        student.tryToOpen(hidden).refusal(404);
        match.tryToOpen(student, hidden, "").refusal(404);
        assertThat(match.tryToOpen(student, problem, "").refusal(409))
                .isEqualTo(match.tryToOpen(student, "josephus", "").refusal(409));
        HeldAttempt trial = assistant.open(hidden);
        assertThat(trial.judged(trial.input()).field("contest")).isEqualTo(match.slug());
        for (String path : List.of(
                "problems?limit=1000",
                "contests?limit=1000",
                match.path(),
                match.path() + "/leaderboard",
                own.path() + "/grades/" + student.username(),
                "icpc/" + match.path() + "/problems",
                "icpc/" + match.path() + "/awards")) {
            assertThat(student.get(path).expect(200).text()).as(path).doesNotContain(hidden + "\"");
        }

        clock.advanceTo(match.minute(10));
        paths.forEach(path -> student.get(path).expect(200));
        assertThat(student.get("problems?limit=1000").each("slug")).contains(hidden);
        paths.forEach(path -> student().get(path).refusal(404));
        match.solve(student, hidden, "main");
        assertThat(match.board(assistant).each("username")).containsExactly(student.username());
        anybody().get("leaderboard?around=" + assistant.username()).refusal(404);
    }

    @Test
    void listingAPublicProblemIsNoWayToReadItOnceItIsHidden() {
        room.contest(problem).save();
        signedIn(Role.ADMIN)
                .post("problems/" + problem + "/revisions/1/publish", Client.json("visibility", "contest"))
                .expect(200);
        room.instructor().get("problems/" + problem).refusal(404);
        student.get("problems/" + problem).refusal(404);
    }

    @Test
    void forgettingTheContestCostsNoGradeAndIsNoSideDoor() {
        Match match = room.contest(problem).with("attempts", 1).save();
        HeldAttempt attempt = student.open(problem);
        assertThat(match.open(student, problem, "")).isEqualTo(attempt);
        assertThat(attempt.judged(attempt.input()).field("contest")).isEqualTo(match.slug());
        assertThat(student.tryToOpen(problem).refusal(409)).contains("all 1 attempts");
        anybody().get("leaderboard?around=" + student.username()).refusal(404);

        Match second = room.contest(problem).save();
        assertThat(student.tryToOpen(problem).refusal(409)).contains(match.slug(), second.slug());
        clock.advanceTo(match.minute(61));
        match.tryToOpen(student, problem, "").refusal(409);
        assertThat(student.tryToOpen(problem).expect(201).field("contest")).isEqualTo("null");
    }

    @Test
    void anAttemptThatNoLongerFitsItsContestTakesNoOutput() {
        HeldAttempt practice = student.open(problem);
        practice.submit("early").expect(201);
        Match match = room.contest(problem).save();
        assertThat(practice.submit(practice.input()).refusal(409)).contains(match.slug(), "new attempt");
        practice.submit("early").expect(200);

        HeldAttempt attempt = student.open(problem);
        match.atMinute("starts_at", 5).save();
        assertThat(attempt.submit("wrong").refusal(409)).contains("put off");
        clock.advanceTo(match.minute(5));
        assertThat(attempt.verdict("wrong")).isEqualTo("WA");
        match.with("problems", List.of()).save();
        assertThat(attempt.submit(attempt.input()).refusal(409)).contains("no longer lists");
        assertThat(practice.verdict(practice.input())).isEqualTo("AC");
    }

    @Test
    void pointsGivenByHandKeepAContestFromBeingDeleted() {
        Match match = room.contest().save();
        match.grant(room.instructor(), "adjustments", student, "{\"points\": 90, \"reason\": \"On paper\"}")
                .expect(200);
        room.instructor().delete(match.path()).refusal(409);
    }

    @Test
    void anOpenContestClaimsAHiddenProblemButLeavesAPublicOneForPractice() {
        Client admin = signedIn(Role.ADMIN);
        Match match = Match.draft(admin, clock, problem).save();
        assertThat(student.tryToOpen(problem).expect(201).field("contest")).isEqualTo("null");
        admin.post("problems/" + problem + "/revisions/1/publish", Client.json("visibility", "contest"))
                .expect(200);
        assertThat(student.tryToOpen(problem).expect(201).field("contest")).isEqualTo(match.slug());
    }

    @Test
    void attemptsRunOutHoweverTheyEndUntilStaffGrantMore() {
        Match match = room.contest(problem).with("attempts", 2).save();
        for (int i = 0; i < 2; i++) {
            List<String> ids =
                    AtOnce.run(5, thread -> match.open(student, problem, "").id());
            assertThat(Set.copyOf(ids)).hasSize(1);
            student.delete("attempts/" + ids.get(0)).expect(204);
        }
        match.tryToOpen(student, problem, "").refusal(409);
        match.grant(room.instructor(), "adjustments", student, "{\"attempts\": 1}")
                .refusal(422);
        match.grant(room.instructor(), "adjustments", student, "{\"attempts\": 1, \"reason\": \"Power cut\"}")
                .expect(200);
        assertThat(match.board(student).each("username")).isEmpty();
        match.solve(student, problem, "");
        match.tryToOpen(student, problem, "").refusal(409);
        for (int twice = 0; twice < 2; twice++) {
            assertThat(match.grant(
                                    room.instructor(),
                                    "adjustments",
                                    student,
                                    "{\"points\": -12.5, \"reason\": \"Copied\"}")
                            .field("attempts"))
                    .isEqualTo("1");
        }
        assertThat(score(match)).isEqualTo("87.5");
        assertThat(student.get(room.path() + "/grades/" + student.username()).text())
                .contains("\"score\":87.5,\"full_score\":100,\"adjustment\":-12.5");
        assertThat(room.instructor().get(match.path() + "/adjustments").each("points"))
                .containsExactly("-12.5");
    }

    @Test
    void anAttemptClosesWithTheDeadlineAndOpensAgainWithAnExtension() {
        Client other = student();
        Match match = room.enrol(student, other).contest(problem).save();
        HeldAttempt attempt = match.open(student, problem, "");
        HeldAttempt others = match.open(other, problem, "");
        clock.advanceTo(match.minute(61).minusNanos(1000));
        assertThat(attempt.verdict("just in time")).isEqualTo("WA");
        clock.advance(Duration.ofNanos(1000));
        attempt.submit(attempt.input()).refusal(409);

        match.grant(
                        room.assistant(student()),
                        "extensions",
                        student,
                        Client.json("ends_at", match.minute(120).toString(), "reason", "Ill"))
                .expect(200);
        assertThat(others.state()).isEqualTo("expired");
        assertThat(attempt.verdict(attempt.input())).isEqualTo("AC");
        assertThat(score(match)).isEqualTo("100");

        room.instructor()
                .delete(match.path() + "/extensions/" + student.username())
                .expect(204);
        assertThat(score(match)).isEqualTo("0");
        match.atMinute("ends_at", 90).with("reason", "Outage").save();
        assertThat(score(match)).isEqualTo("100");
        assertThat(others.state()).isEqualTo("open");

        Reply log = room.instructor().get(match.path() + "/log");
        assertThat(log.each("action")).containsExactly("edit", "extension", "extension", "create");
        assertThat(log.each("reason")).containsExactly("Outage", "null", "Ill", "null");
        assertThat(log.each("by").get(0)).isEqualTo(room.instructor().username());
        assertThat(log.each("at").get(0)).isEqualTo(clock.instant().toString());
        assertThat(log.each("detail").get(0)).isEqualTo("ends_at: " + match.minute(60) + " -> " + match.minute(90));
    }

    @Test
    void aTimeFactorStretchesWindowsOpenOnesTooButNotPastTheDeadline() {
        String timed = publish(smallPackage().partWith("window: 10m"));
        Match match = room.contest(timed).save();
        HeldAttempt attempt = match.open(student, timed, "");
        match.grant(room.instructor(), "extensions", student, "{\"time_factor\": 1.5}")
                .expect(200);
        assertThat(student.get(attempt.path()).field("expires_at"))
                .isEqualTo(match.minute(15).toString());
        clock.advanceTo(match.minute(20));
        assertThat(match.tryToOpen(student, timed, "").expect(201).field("expires_at"))
                .isEqualTo(match.minute(35).toString());
        clock.advanceTo(match.minute(50));
        assertThat(match.tryToOpen(student, timed, "").expect(201).field("expires_at"))
                .isEqualTo(match.minute(61).minusNanos(1000).toString());
        match.grant(room.instructor(), "extensions", student, "{\"time_factor\": 99}")
                .expect(200);
        assertThat(attempt.state()).isEqualTo("expired");
    }

    @Test
    void theSeventhLateDayEndsByTheCoursesClockAfterItHasGoneBack() {
        Client later = student();
        Match match = room.enrol(student, later)
                .contest(problem)
                .with("time_zone", "America/New_York")
                .with("ends_at", "2027-11-03T23:59")
                .with("late", Map.of("until", "2027-11-12T23:59", "percent_per_day", 10))
                .save();
        clock.advanceTo(Instant.parse("2027-11-11T04:59:59Z"));
        match.solve(student, problem, "");
        clock.advance(Duration.ofSeconds(1));
        match.solve(later, problem, "");
        assertThat(match.board(student).each("score")).containsExactly("30", "20");
        Reply extension = match.grant(
                room.instructor(), "extensions", later, Client.json("ends_at", "2027-11-10T23:59:00-05:00"));
        assertThat(extension.field("closes_at")).isEqualTo("2027-11-20T04:59:00Z");
        assertThat(match.board(student).each("score")).containsExactly("90", "30");
    }

    @Test
    void underFeedbackVerdictNoRouteGivesAStudentTheMessage() {
        Match match = room.contest(problem).with("feedback", "verdict").save();
        Client assistant = room.assistant(student());
        HeldAttempt attempt = match.open(student, problem, "");
        Reply first = attempt.submit("wrong").expect(201);
        String path = "submissions/" + first.field("id");
        for (Reply reply : List.of(
                first,
                attempt.submit("wrong"),
                student.get(path),
                student.get(path + "/judgements"),
                student.get("submissions?contest=" + match.slug()))) {
            assertThat(reply.text())
                    .contains("\"verdict\":\"WA\"", "\"message\":null")
                    .doesNotContain("staff_message");
        }
        assertThat(assistant.get(path).text()).contains("staff_message").doesNotContain("\"message\":null");
        assistant.get(path + "/content").expect(200);
        classroom().assistant(student()).get(path).refusal(404);
        match.with("feedback", "line").save();
        assertThat(student.get(path).field("message"))
                .isEqualTo(assistant.get(path).field("message"));
    }

    @Test
    void aContestMayAskForTheSourceOrTakeNoOutputs() {
        Match match = room.contest(problem).with("require_source", true).save();
        HeldAttempt attempt = match.open(student, problem, "");
        assertThat(attempt.submit(attempt.input()).refusal(422)).contains("source=@");
        String form = "--b\r\nContent-Disposition: form-data; name=\"output\"\r\n\r\n" + attempt.input()
                + "\r\n--b\r\nContent-Disposition: form-data; name=\"source\"; filename=\"a.py\"\r\n\r\nprint()\r\n--b--\r\n";
        assertThat(attempt.submit(form.getBytes(UTF_8), "Content-Type", "multipart/form-data; boundary=b")
                        .field("verdict"))
                .isEqualTo("AC");
        match.with("modes", List.of("source")).save();
        assertThat(match.tryToOpen(student, problem, "").refusal(409)).contains("source");
        room.instructor().delete(match.path()).refusal(409);
    }

    @Test
    void aContestThatIsOverKeepsItsPartsWhenTheProblemGainsOne() {
        SmallPackage changing = smallPackage();
        String slug = publish(changing);
        Match over = room.contest(slug).with("scoring", "icpc").save();
        Match running = room.contest(slug)
                .with("scoring", "icpc")
                .atMinute("ends_at", 600)
                .save();
        over.solve(student, slug, "");
        running.solve(student, slug, "");
        clock.advanceTo(over.minute(61));
        publish(changing.parts(
                "{name: main, points: 100, generator: 'generators/make {seed}'}",
                "{name: more, points: 50, generator: 'generators/make {seed}'}"));
        assertThat(List.of(score(over), score(running))).containsExactly("1", "0");
    }

    @Test
    void announcementsAreForParticipants() {
        Match match = room.contest(problem).save();
        String path = match.path() + "/announcements";
        student.post(path, Client.json("text", "Mine")).refusal(403);
        String id = room.instructor()
                .post(path, Client.json("text", "First"))
                .expect(201)
                .field("id");
        room.assistant(student())
                .post(path, Client.json("text", "n <= 10\nnot 100"))
                .expect(201);
        assertThat(student.get(path).each("text")).containsExactly("n <= 10\nnot 100", "First");
        student().get(path).refusal(404);
        room.instructor().delete(path + "/" + id).expect(204);
        assertThat(student.get(path).each("text")).hasSize(1);
    }
}
