package dev.umpire.contest.exam;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.umpire.testing.AtOnce;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.HeldProgram;
import dev.umpire.testing.Match;
import dev.umpire.testing.Reply;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.Setter;
import dev.umpire.testing.Surfer;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class SittingsTest extends ServiceTest {

    private Classroom room;
    private Client student;
    private Client other;
    private String problem;

    @BeforeEach
    void openACourse() {
        student = student();
        other = student();
        room = classroom().enrol(student, other);
        problem = publish(smallPackage());
    }

    /** It is open for three hours, and gives one. */
    private Match exam(String... problems) {
        return room.contest(problems)
                .atMinute("ends_at", 180)
                .with("exam", true)
                .with("duration_minutes", 60);
    }

    private String hiddenProblem() {
        Setter setter = new Setter(room.instructor(), smallPackage());
        setter.publish(setter.pass(), Client.json("visibility", "contest")).expect(200);
        return setter.slug();
    }

    private static Reply start(Match exam, Client who) {
        return who.post(exam.path() + "/start", "");
    }

    private static Instant endOf(Match exam, Client who) {
        return Instant.parse(
                who.get(exam.path()).expect(200).json().at("/yours/open_until").asText());
    }

    private Reply staff(Match exam, String action, String body) {
        return room.instructor().post(exam.path() + "/" + action, body);
    }

    private JsonNode seatOf(Match exam, Client who) {
        return room.instructor()
                .get(exam.path() + "/room")
                .expect(200)
                .json()
                .get("students")
                .valueStream()
                .filter(seat -> seat.get("username").asText().equals(who.username()))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void eachClockBeginsWithItsCodeAndNothingIsSeenBeforeOrCarriedOutAfter() {
        String hidden = hiddenProblem();
        Match exam = exam(hidden)
                .with("access_code", "Oak-7")
                .with("leaderboard", "participants")
                .save();
        assertThat(student.get(exam.path()).text()).doesNotContain(hidden, "Oak-7");
        assertThat(student.get(room.path() + "/grades/" + student.username()).text())
                .doesNotContain(hidden);
        student.get("problems/" + hidden).refusal(404);
        assertThat(start(exam, student).refusal(403)).contains("code is missing");
        student.post(exam.path() + "/start", Client.json("code", "elm")).refusal(403);

        clock.advanceTo(exam.minute(10));
        List<String> ends = AtOnce.run(
                3,
                thread -> student.post(exam.path() + "/start", Client.json("code", " oak-7 "))
                        .expect(200)
                        .json()
                        .at("/yours/ends_at")
                        .asText());
        assertThat(ends).containsOnly(exam.minute(70).toString());
        Reply solved = exam.solve(student, hidden, "");
        HeldAttempt open = exam.open(student, hidden, "");
        String input = open.input();
        clock.advanceTo(exam.minute(20));
        assertThat(start(exam, student).expect(200).json().at("/yours/ends_at").asText())
                .isEqualTo(ends.get(0));
        other.get("problems/" + hidden).refusal(404);
        other.get(exam.path() + "/leaderboard").refusal(404);
        assertThat(other.get(room.path() + "/leaderboard").text()).doesNotContain(hidden);
        assertThat(other.get("icpc/contests").text()).doesNotContain(exam.slug() + "\"");

        clock.advanceTo(exam.minute(70).plusMillis(1));
        open.submit(input).refusal(409);
        for (String path : List.of(
                "problems/" + hidden, open.path() + "/input", "submissions/" + solved.field("id") + "/content")) {
            assertThat(student.get(path).refusal(409)).contains("until everybody has sat it");
        }
        assertThat(start(exam, student).refusal(409)).contains("closed for you");

        clock.advanceTo(exam.minute(150));
        other.post(exam.path() + "/start", Client.json("code", "Oak-7")).expect(200);
        assertThat(endOf(exam, other)).isBetween(exam.minute(180), exam.minute(181));
        clock.advanceTo(exam.minute(182));
        student.get("submissions/" + solved.field("id") + "/content").expect(200);
        other.get("problems/" + hidden).expect(200);
        assertThat(exam.board(other).each("score")).containsExactly("100");
    }

    @Test
    void aMakeUpStudentSeesNothingUntilTheirOwnStartAndKeepsTheExamSealed() {
        String hidden = hiddenProblem();
        Match exam = exam(hidden).save();
        start(exam, other).expect(200);
        String tomorrow = Client.json(
                "starts_at",
                exam.minute(1440).toString(),
                "ends_at",
                exam.minute(1500).toString());
        assertThat(exam.grant(
                                room.instructor(),
                                "extensions",
                                other,
                                Client.json("starts_at", exam.minute(1440).toString()))
                        .refusal(422))
                .contains("starts_at", "ends_at");
        exam.grant(room.instructor(), "extensions", other, tomorrow).expect(200);
        start(exam, student).expect(200);
        assertThat(start(exam, other).refusal(409)).contains("starts at " + exam.minute(1440));

        clock.advanceTo(exam.minute(600));
        other.get("problems/" + hidden).refusal(404);
        student.get("problems/" + hidden).refusal(409);
        clock.advanceTo(exam.minute(1440));
        start(exam, other).expect(200);
        exam.solve(other, hidden, "");
        assertThat(endOf(exam, other)).isEqualTo(exam.minute(1500));
    }

    @Test
    void whileAStudentSitsItEveryOtherRouteIsShutAndHandingInOpensThem() {
        String practice = publish(smallPackage().drills("echo 1"));
        Match homework = room.contest(problem).save();
        String earlier = "submissions/" + homework.solve(student, problem, "").field("id");
        HeldAttempt practising = student.open(practice);
        String input = practising.input();
        Match exam = exam(problem).save();
        Surfer browser = Surfer.signIn(student);
        start(exam, student).expect(200);

        for (String path : List.of(
                earlier,
                earlier + "/content",
                earlier + "/source",
                earlier + "/judgements",
                earlier + "/cases",
                earlier + "/counterexample",
                practising.path() + "/input",
                "problems/" + practice,
                "problems/" + problem + "/drills",
                "problems/" + problem + "/editorial",
                homework.path(),
                homework.path() + "/leaderboard",
                homework.path() + "/announcements",
                "leaderboard")) {
            assertThat(student.get(path).expect(403).field("code")).isEqualTo("exam_in_progress");
            browser.get("/" + path.replace("/judgements", "")).expect(403);
        }
        student.get("problems/" + problem + "/drafts?contest=" + homework.slug())
                .refusal(403);
        student.get("me/notices").refusal(403);
        student.get("tokens").refusal(403);
        practising.submit(input).refusal(403);
        student.tryToOpen(practice).refusal(403);
        homework.tryToOpen(student, problem, "").refusal(403);
        assertThat(student.get("problems").each("slug")).containsExactly(problem);
        assertThat(student.get("contests").each("slug")).containsExactly(exam.slug());
        assertThat(student.get("submissions").each("id")).isEmpty();
        assertThat(browser.get("/problems/" + problem).expect(200).text()).doesNotContain(earlier);
        assertThat(browser.get("/").expect(303).header("Location")).isEqualTo("/" + exam.path());
        assertThat(student.tryToOpen(problem).expect(201).field("contest")).isEqualTo(exam.slug());
        homework.solve(other, problem, "");

        student.post(exam.path() + "/finish", "").expect(200);
        student.get(earlier + "/content").expect(200);
        practising.submit(input).expect(201);
        exam.tryToOpen(student, problem, "").refusal(409);
        assertThat(seatOf(exam, student).get("state").asText()).isEqualTo("handed_in");
    }

    @Test
    void anExamWithoutAClockIsSatForItsWholePeriodAndAnAccommodationStretchesThat() {
        Match exam = room.contest(problem)
                .with("exam", true)
                .atMinute("starts_at", 10)
                .atMinute("ends_at", 70)
                .save();
        room.instructor()
                .send("PUT", room.path() + "/accommodations/" + student.username(), "{\"time_factor\": 1.5}")
                .expect(200);
        student.get("leaderboard").expect(200);
        clock.advanceTo(exam.minute(10));
        other.get("leaderboard").refusal(403);
        clock.advanceTo(exam.minute(99));
        other.get("leaderboard").expect(200);
        student.get("leaderboard").refusal(403);
        exam.solve(student, problem, "");
        assertThat(room.gradebook("").get(1)).endsWith(",100.00,100.00");
    }

    @Test
    void anAccommodationStretchesTheClockTheWindowAndEachInputsTimeAndIsPrivate() {
        String timed = publish(smallPackage().partWith("window: 600s"));
        Match exam = exam(timed).atMinute("ends_at", 60).save();
        String path = room.path() + "/accommodations/" + student.username();
        student.send("PUT", path, "{\"time_factor\": 2}").refusal(403);
        room.instructor().send("PUT", path, "{\"time_factor\": 0.5}").refusal(422);
        start(exam, student).expect(200);
        HeldAttempt attempt = exam.open(student, timed, "");
        room.instructor().send("PUT", path, "{\"time_factor\": 1.5}").expect(200);

        assertThat(endOf(exam, student)).isEqualTo(exam.minute(90));
        assertThat(student.get(attempt.path()).field("expires_at"))
                .isEqualTo(exam.minute(15).toString());
        other.get(path).refusal(403);
        other.get(room.path() + "/accommodations").refusal(403);
        clock.advanceTo(exam.minute(100));
        assertThat(student.get(path).expect(200).field("time_factor")).isEqualTo("1.5");
    }

    @Test
    void onlyTheNetworksAndTheSafeExamBrowserOfTheExamAreLetIn() {
        String hidden = hiddenProblem();
        String key = "ab".repeat(32);
        Match exam = exam(hidden)
                .with("networks", List.of("192.0.2.0/24", "2001:db8::/48"))
                .save();
        String[] inRoom = {"X-Forwarded-For", "192.0.2.7"};
        String[] forged = {"X-Forwarded-For", "192.0.2.7, 198.51.100.1"};
        assertThat(post(exam.path() + "/start", "", forged).refusal(403)).contains("198.51.100.1");
        post(exam.path() + "/start", "", inRoom).expect(200);
        String attempt = "attempts/"
                + post("problems/" + hidden + "/attempts", "", inRoom)
                        .expect(201)
                        .field("id");
        String input = student.get(attempt + "/input", "X-Forwarded-For", "2001:db8::9")
                .expect(200)
                .text();

        student.get("problems/" + hidden, forged).refusal(403);
        student.get(attempt + "/input", forged).refusal(403);
        post(attempt + "/submissions", input, forged).refusal(403);
        Surfer.signIn(student).get("/problems/" + hidden).expect(403);
        room.instructor().get("problems/" + hidden).expect(200);
        assertThat(seatOf(exam, student).get("flags").toString())
                .isEqualTo("[\"second_address\",\"outside_the_room\"]");

        exam.with("networks", List.of())
                .with("seb_config_keys", List.of(key.toUpperCase(Locale.ROOT)))
                .save();
        String header = "X-SafeExamBrowser-ConfigKeyHash";
        String url = server.resolve("/api/v1/" + attempt + "/submissions").toString();
        assertThat(post(attempt + "/submissions", input).refusal(403)).contains("Safe Exam Browser");
        post(attempt + "/submissions", input, header, DigestUtils.sha256Hex(url + "cd".repeat(32)))
                .refusal(403);
        student.get(attempt + "/input", header, DigestUtils.sha256Hex(url + key))
                .refusal(403);
        post(attempt + "/submissions", input, header, DigestUtils.sha256Hex(url + key))
                .expect(201);
    }

    private Reply post(String path, String body, String... headers) {
        return student.send("POST", path, HttpRequest.BodyPublishers.ofString(body), headers);
    }

    @Test
    void theRoomShowsASecondBrowserAndGivesTimeToOneOrToAllWhoSit() {
        Match exam = exam(problem).save();
        assertThat(staff(exam, "more-time", "{\"minutes\": 5}").refusal(409)).contains("Nobody is sitting");
        start(exam, student).expect(200);
        HeldAttempt attempt = exam.open(student, problem, "");
        Surfer.signIn(student).get("/" + exam.path()).expect(200);
        assertThat(seatOf(exam, student).get("flags")).isEmpty();
        clock.advanceTo(exam.minute(20));
        Surfer.signIn(student).get("/" + exam.path()).expect(200);
        JsonNode seat = seatOf(exam, student);
        assertThat(seat.get("flags").toString()).isEqualTo("[\"second_browser\"]");
        assertThat(seat.get("seconds_left").asInt()).isEqualTo(40 * 60);
        assertThat(seat.get("last_activity").asText()).isEqualTo(exam.minute(20).toString());
        other.get(exam.path() + "/room").refusal(403);
        other.post(exam.path() + "/more-time", "{\"minutes\": 5}").refusal(403);

        assertThat(staff(exam, "more-time", "{\"minutes\": 5}").expect(200).field("students"))
                .isEqualTo("1");
        start(exam, other).expect(200);
        assertThat(List.of(endOf(exam, student), endOf(exam, other))).containsExactly(exam.minute(65), exam.minute(80));
        clock.advanceTo(exam.minute(75));
        assertThat(attempt.state()).isEqualTo("expired");
        staff(exam, "more-time", "{\"minutes\": 10, \"username\": \"" + student.username() + "\"}")
                .expect(200);
        assertThat(endOf(exam, student)).isEqualTo(exam.minute(85));
        assertThat(attempt.verdict(attempt.input())).isEqualTo("AC");
        student.get("leaderboard").refusal(403);
    }

    @Test
    void aPauseTakesNoWorkAndGivesItsLengthBackToClocksWindowsAndInputs() {
        String timed = publish(smallPackage().partWith("window: 600s"));
        Match exam = exam(timed).atMinute("ends_at", 60).save();
        start(exam, student).expect(200);
        HeldAttempt attempt = exam.open(student, timed, "");
        String input = attempt.input();
        Instant window = endOf(exam, other);
        clock.advanceTo(exam.minute(5));
        staff(exam, "pause", "").expect(200);
        clock.advanceTo(exam.minute(80));
        staff(exam, "pause", "").expect(200);
        assertThat(attempt.submit(input).refusal(409)).contains("paused");
        student.get(attempt.path() + "/input").refusal(409);
        start(exam, other).refusal(409);
        student.get("leaderboard").refusal(403);
        assertThat(seatOf(exam, student).get("seconds_left").asInt()).isEqualTo(55 * 60);
        assertThat(Surfer.signIn(other).get("/" + exam.path()).text())
                .contains(exam.minute(135).toString().substring(0, 16));
        assertThat(anybody().get(other.get("me/calendar").field("url")).text())
                .contains("DTEND:" + exam.minute(135).toString().replaceAll("[-:]|\\.\\d+", ""));

        staff(exam, "resume", "").expect(200);
        assertThat(endOf(exam, student)).isEqualTo(exam.minute(135));
        assertThat(endOf(exam, other)).isEqualTo(window.plusSeconds(75 * 60));
        assertThat(student.get(attempt.path()).field("expires_at"))
                .isEqualTo(exam.minute(85).toString());
        assertThat(attempt.verdict(attempt.input())).isEqualTo("AC");
    }

    @Test
    void anExcusedStudentIsNotHeldByAnExamThatNeedsNoStart() {
        Match exam = room.contest(problem).with("exam", true).save();
        exam.grant(room.instructor(), "excusals", student, "").expect(200);
        assertThat(staff(exam, "more-time", "{\"minutes\": 5}").field("students"))
                .isEqualTo("1");
        student.get("leaderboard").expect(200);
        other.get("leaderboard").refusal(403);
        assertThat(student.get(exam.path()).json().required("problems")).isEmpty();
        start(exam, student).expect(200);
        student.get("leaderboard").refusal(403);
    }

    @Test
    void takingTimeBackLeavesAStudentWhoHasHandedInOutside() {
        Match exam = exam(problem).save();
        start(exam, student).expect(200);
        String minutes = "{\"minutes\": %d, \"username\": \"" + student.username() + "\"}";
        staff(exam, "more-time", minutes.formatted(5)).expect(200);
        student.post(exam.path() + "/finish", "").expect(200);
        staff(exam, "more-time", minutes.formatted(-5)).expect(200);
        staff(exam, "more-time", minutes.formatted(-5)).refusal(409);
        assertThat(seatOf(exam, student).get("state").asText()).isEqualTo("handed_in");
    }

    @Test
    void staffAreWarnedOfAProblemThatAnotherAssignmentOpensAndOfAShortMakeUp() {
        String hidden = hiddenProblem();
        Match exam = exam(hidden).save();
        Surfer staff = Surfer.signIn(room.instructor());
        assertThat(staff.get("/" + exam.path()).text()).doesNotContain("outside their sitting");
        room.contest(hidden).save();
        assertThat(staff.get("/" + exam.path()).text()).contains("outside their sitting");
        String window = Client.json(
                "starts_at",
                exam.minute(300).toString(),
                "ends_at",
                exam.minute(305).toString());
        assertThat(exam.grant(room.instructor(), "extensions", student, window).field("warning"))
                .contains("shorter than the 60 minutes");
        assertThat(staff(exam, "more-time", "{\"minutes\": 0}").refusal(422)).contains("minutes");
    }

    @Test
    void minutesForAStudentWhoseTimeIsUpCountFromNowWhateverWasPausedSince() {
        Match exam = exam(problem).save();
        start(exam, student).expect(200);
        clock.advanceTo(exam.minute(65));
        staff(exam, "pause", "").expect(200);
        clock.advanceTo(exam.minute(85));
        staff(exam, "resume", "").expect(200);
        clock.advanceTo(exam.minute(90));
        staff(exam, "more-time", "{\"minutes\": 5, \"username\": \"" + student.username() + "\"}")
                .expect(200);
        assertThat(endOf(exam, student)).isEqualTo(exam.minute(95));
        assertThat(exam.atMinute("starts_at", 1).send().refusal(422))
                .contains("starts_at", "1 sitting that is running");
    }

    @Test
    void whatIsAnnouncedInTheRoomStaysThereAndSoDoesTheBoardUntilTheRelease() {
        Match exam = exam(problem)
                .atMinute("starts_at", 10)
                .with("feedback", "none")
                .with("leaderboard", "public")
                .save();
        String path = exam.path() + "/announcements";
        room.instructor().post(path, Client.json("text", "Room 4")).expect(201);
        clock.advanceTo(exam.minute(20));
        start(exam, student).expect(200);
        room.instructor().post(path, Client.json("text", "k may be 0")).expect(201);
        assertThat(student.get(path).each("text")).containsExactly("k may be 0", "Room 4");
        clock.advanceTo(exam.minute(600));
        assertThat(other.get(path).each("text")).containsExactly("Room 4");
        other.get(exam.path() + "/leaderboard").refusal(404);
        assertThat(anybody().get(exam.path()).text()).doesNotContain(problem);

        staff(exam, "release", "").expect(200);
        assertThat(other.get(path).each("text")).hasSize(2);
        exam.board(other);
    }

    @Test
    void programsPastTheCapAreRefusedEvenAllAtOnceButARetryIsNot() {
        Sandboxes.require("python3");
        String slug = publish(smallPackage().secret("1", "1"));
        Match match = room.contest(slug).with("programs", 2).save();
        byte[] source = HeldProgram.ECHO.getBytes(UTF_8);
        new HeldProgram(
                        student,
                        HeldProgram.offer(student, slug, "language=python3&key=a", source)
                                .expect(202)
                                .field("id"))
                .judged();
        assertThat(AtOnce.run(
                        3,
                        thread -> HeldProgram.offer(student, slug, "language=python3", source)
                                .status()))
                .containsExactlyInAnyOrder(202, 409, 409);
        HeldProgram.offer(student, slug, "language=python3&key=a", source).expect(200);
        assertThat(student.get("problems/" + slug + "/progress").field("programs_left"))
                .isEqualTo("0");
        HeldProgram.python(other, slug, HeldProgram.ECHO).judged();
        match.grant(room.instructor(), "adjustments", student, "{\"attempts\": 1, \"reason\": \"Crash\"}")
                .expect(200);
        assertThat(student.get("problems/" + slug + "/progress").field("programs_left"))
                .isEqualTo("1");
    }

    @Test
    void aDraftBelongsToItsAuthorAndItsContest() {
        String slug = publish(smallPackage().secret("1", "1"));
        Match exam = exam(slug).save();
        String practice = "problems/" + slug + "/drafts";
        String inExam = practice + "?contest=" + exam.slug();
        String notes = Client.json("language", "python3", "source", "# notes \0 é\r\n");
        student.send("PUT", practice, notes).expect(200);
        student.send("PUT", inExam, notes).refusal(409);
        start(exam, student).expect(200);
        assertThat(student.get(practice).each("source")).isEmpty();
        student.send("PUT", inExam, Client.json("language", "python3", "source", "mine"))
                .expect(200);
        student.send("PUT", inExam, Client.json("language", "python3", "source", "x".repeat(300_000)))
                .refusal(413);
        assertThat(student.get(inExam).each("source")).containsExactly("mine");
        assertThat(room.instructor().get(inExam).each("source")).isEmpty();

        student.post(exam.path() + "/finish", "").expect(200);
        student.get(inExam).refusal(409);
        assertThat(student.get(practice).each("source")).containsExactly("# notes \0 é\r\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"duration_minutes": 181}                                              | duration_minutes | ends_at
            {"duration_minutes": 0}                                                | duration_minutes | from 1
            {"drills": true}                                                       | drills           | exam
            {"late": {"grace_minutes": 5}}                                         | late             | exam
            {"programs": 3, "modes": ["output"]}                                   | programs         | modes
            {"networks": ["192.0.2.0/33"]}                                         | networks         | 192.0.2.0/33
            {"seb_config_keys": ["abc"]}                                           | seb_config_keys  | 64
            {"course": null, "duration_minutes": null}                             | exam             | duration_minutes
            {"points": {"other": 5}}                                               | points           | other
            {"category": "Quizzes"}                                                | category         | Quizzes
            {"course": null, "weight": 5}                                          | weight           | course
            {"sections": [{"name": "A", "ends_at": "2001-01-01T00:00:00Z"}]}       | sections         | 'A'
            """)
    void settingsThatContradictEachOtherAreRefusedByName(String settings, String field, String mention)
            throws IOException {
        Match exam = exam(problem);
        exam.settings().setAll((ObjectNode) new ObjectMapper().readTree(settings));
        Reply reply = exam.send();
        assertThat(reply.refusal(422)).startsWith(field).contains(mention);
        assertThat(reply.field("field")).isEqualTo(field);
    }

    @Test
    void aSaveThatLeavesTheExamsSettingsOutKeepsThemAndNullRemovesOne() {
        Match exam = exam(problem)
                .with("access_code", "oak")
                .with("feedback", "none")
                .with("programs", 3)
                .save();
        JsonNode before = room.instructor().get(exam.path()).json();
        room.instructor().send("PUT", exam.path(), before.toString()).expect(200);
        exam.settings().remove(List.of("exam", "duration_minutes", "access_code", "feedback", "programs"));
        assertThat(exam.send().expect(200).json()).isEqualTo(before);
        assertThat(exam.with("access_code", null).send().expect(200).field("needs_code"))
                .isEqualTo("false");
    }
}
