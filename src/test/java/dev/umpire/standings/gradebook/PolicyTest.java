package dev.umpire.standings.gradebook;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.Match;
import dev.umpire.testing.Reply;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.Surfer;
import io.quarkus.test.junit.QuarkusTest;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class PolicyTest extends ServiceTest {

    private static final long DAY = 1440;

    private Classroom room;
    private Client student;
    private Client other;
    private String problem;

    @BeforeEach
    void openACourse() {
        // A day must have 24 hours here, so the course counts in UTC.
        student = student();
        other = student();
        room = classroom();
        room.roster("username,section,email\n" + student.username() + ",Lab 1,a@example.edu\n" + other.username()
                        + ",Lab 2,b@example.edu\n")
                .expect(200);
        policy("\"time_zone\": \"UTC\"").expect(200);
        problem = publish(smallPackage());
    }

    private Reply policy(String fields) {
        return room.instructor().send("PUT", room.path(), "{\"title\": \"Algorithms\", " + fields + "}");
    }

    /** Due on that day, with four late days at 10% each. */
    private Match homework(int day) {
        Match match = room.contest(problem).atMinute("ends_at", day * DAY);
        return match.with("late", Map.of("until", match.minute((day + 4) * DAY).toString(), "percent_per_day", 10));
    }

    private JsonNode grades(Client who) {
        return who.get(room.path() + "/grades/" + who.username()).expect(200).json();
    }

    /** Checks the gradebook, the student's own grades and score, and the contest's board. */
    private void allAgree(Match match, String score) {
        assertThat(new BigDecimal(
                        room.gradebook("?contest=" + match.slug()).get(1).split(",", -1)[5]))
                .isEqualByComparingTo(score);
        assertThat(grades(student)
                        .get("contests")
                        .valueStream()
                        .filter(grade -> grade.get("contest").asText().equals(match.slug()))
                        .map(grade -> grade.get("score").asText()))
                .containsExactly(score);
        assertThat(student.get("me/score?contest=" + match.slug()).field("score"))
                .isEqualTo(score);
        assertThat(student.get(match.path() + "/leaderboard?limit=1&around=" + student.username())
                        .each("score"))
                .containsExactly(score);
    }

    @Test
    void slipDaysGoToTheEarlierDeadlineEvenWhenItsWorkComesLater() {
        policy("\"slip_days\": 3").expect(200);
        Match first = homework(1).save();
        Match second = homework(2).with("points", Map.of(problem, 10)).save();
        clock.advanceTo(first.minute(3 * DAY + 5));
        String late = "submissions/" + second.solve(student, problem, "").field("id");
        allAgree(second, "10");
        assertThat(grades(student).get("slip_days_left").asInt()).isEqualTo(1);
        first.fail(student, problem, "");
        assertThat(grades(student).get("slip_days_left").asInt()).isEqualTo(1);

        first.solve(student, problem, "");
        allAgree(first, "100");
        allAgree(second, "8");
        assertThat(student.get(late + "/lateness").field("worth")).isEqualTo("8");
        assertThat(student.get(room.path() + "/leaderboard").each("score")).containsExactly("108");
        JsonNode line = grades(student).at("/contests/1/problems/0");
        assertThat(line.get("earned") + " " + line.get("late_penalty") + " " + line.at("/lateness/days_late"))
                .isEqualTo("10 2 2");
        assertThat(Surfer.signIn(student).get("/" + room.path() + "/grades").text())
                .contains("Earned 10, less 2 for lateness", "3 slip days spent", "0 of 3 left");

        first.grant(room.instructor(), "excusals", student, "").expect(200);
        allAgree(second, "10");
        assertThat(student.get(late + "/lateness").field("slip_days")).isEqualTo("2");
    }

    @Test
    void aFileForAnLmsShowsNoWithheldResultThroughTheSlipDaysThatItTakes() {
        policy("\"slip_days\": 2").expect(200);
        Match secret = homework(1).with("feedback", "none").save();
        Match open = homework(2).with("title", "Open").save();
        clock.advanceTo(secret.minute(2 * DAY + 5));
        open.solve(student, problem, "");
        HeldAttempt attempt = secret.open(student, problem, "");
        attempt.submit(attempt.input()).expect(201);
        assertThat(room.gradebook("").get(1)).endsWith(",100.00,90.00,190.00");
        assertThat(room.gradebook("?format=moodle").get(1)).isEqualTo("a@example.edu,,100.00");
        assertThat(room.gradebook("?format=moodle&contest=" + secret.slug()).get(1))
                .isEqualTo("a@example.edu,,");
        room.instructor().post(secret.path() + "/release", "").expect(200);
        assertThat(room.gradebook("?format=moodle").get(1)).isEqualTo("a@example.edu,,100.00,90.00");
        clock.advanceTo(secret.minute(2 * DAY + 6));
        secret.open(other, problem, "").submit("wrong").expect(201);
        assertThat(room.gradebook("?format=moodle").get(2)).isEqualTo("b@example.edu,,,0.00");
    }

    @Test
    void anAssignmentCountsForEachStudentFromTheirOwnStart() {
        Match match = room.contest(problem);
        match.with(
                        "sections",
                        List.of(Map.of(
                                "name",
                                "Lab 2",
                                "starts_at",
                                match.minute(DAY).toString(),
                                "ends_at",
                                match.minute(2 * DAY).toString())))
                .save();
        assertThat(grades(student).at("/contests/0/status").asText()).isEqualTo("counts");
        assertThat(grades(other).required("contests")).isEmpty();
        assertThat(room.gradebook("?format=moodle")).contains("a@example.edu,,0.00", "b@example.edu,,");
        clock.advanceTo(match.minute(DAY));
        assertThat(grades(other).at("/contests/0/status").asText()).isEqualTo("counts");
        assertThat(room.gradebook("?format=moodle")).contains("b@example.edu,,0.00");
    }

    @Test
    void aGracePeriodIsNotLateAndAnHourBegunCostsItsPercentage() {
        Match strict =
                room.contest(problem).with("late", Map.of("grace_minutes", 10)).save();
        Match hourly = room.contest(problem);
        hourly.with(
                        "late",
                        Map.of("until", hourly.minute(600).toString(), "percent_per_hour", 2.5, "grace_minutes", 10))
                .save();
        clock.advanceTo(strict.minute(70));
        strict.solve(student, problem, "");
        allAgree(strict, "100");
        clock.advanceTo(strict.minute(72));
        strict.tryToOpen(other, problem, "").refusal(409);
        clock.advanceTo(strict.minute(135));
        String id = hourly.solve(student, problem, "").field("id");
        allAgree(hourly, "95");
        assertThat(student.get("submissions/" + id + "/lateness").field("hours_late"))
                .isEqualTo("2");
    }

    @Test
    void aSectionHasItsOwnTimesAndAStudentWhoMovesHasTheLaterDeadline() {
        Match match = room.contest(problem);
        match.with(
                        "sections",
                        List.of(Map.of(
                                "name",
                                "lab 2",
                                "starts_at",
                                match.minute(100).toString(),
                                "ends_at",
                                match.minute(200).toString())))
                .save();
        HeldAttempt attempt = match.open(student, problem, "");
        assertThat(other.get(match.path()).json().get("problems")).isEmpty();
        match.tryToOpen(other, problem, "").refusal(409);
        other.get(match.path() + "/leaderboard").refusal(404);
        HeldAttempt practice = other.open(problem);
        assertThat(practice.verdict(practice.input())).isEqualTo("AC");

        clock.advanceTo(match.minute(150));
        match.solve(other, problem, "");
        assertThat(attempt.state()).isEqualTo("expired");
        moveStudentTo("Lab 2");
        assertThat(attempt.verdict(attempt.input())).isEqualTo("AC");
        allAgree(match, "100");
        moveStudentTo("Lab 1");
        allAgree(match, "100");
    }

    private void moveStudentTo(String section) {
        room.instructor()
                .send("PUT", room.path() + "/roster/" + student.username(), Client.json("section", section))
                .expect(200);
    }

    @Test
    void aMoveToALaterSectionGivesNoSecondSitting() {
        Match exam = room.contest(problem).with("duration_minutes", 30);
        exam.with(
                        "sections",
                        List.of(Map.of(
                                "name",
                                "Lab 2",
                                "starts_at",
                                exam.minute(100).toString(),
                                "ends_at",
                                exam.minute(200).toString())))
                .save();
        student.post(exam.path() + "/start", "").expect(200);
        exam.solve(student, problem, "");
        moveStudentTo("Lab 2");
        clock.advanceTo(exam.minute(150));
        assertThat(student.post(exam.path() + "/start", "").refusal(409))
                .contains("closed for you at " + exam.minute(30));
        assertThat(grades(student).get("total").asText()).isEqualTo("100");
    }

    @Test
    void weightsDropsAndExcusalsGiveOneTotalEverywhere() {
        policy("\"categories\": [{\"name\": \"Homework\", \"weight\": 40, \"drop_lowest\": 1}]")
                .expect(200);
        List<Match> homework = Stream.of(1, 2, 3)
                .map(day -> homework(day).with("category", "homework").save())
                .toList();
        Match project = homework(4).with("weight", 60).save();
        homework(9).atMinute("starts_at", 8 * DAY).with("category", "Homework").save();
        homework.get(0).solve(student, problem, "");
        project.solve(student, problem, "");
        homework.get(1).solve(other, problem, "");
        project.grant(room.instructor(), "excusals", other, Client.json("reason", "Ill"))
                .expect(200);

        assertThat(grades(student).findValuesAsText("status")).containsExactly("counts", "dropped", "counts", "counts");
        assertThat(grades(student).get("total") + " " + grades(other).get("percent"))
                .isEqualTo("80 50");
        assertThat(room.gradebook("").get(0)).endsWith(",total,out_of,percent");
        assertThat(room.gradebook("").get(1)).endsWith(",100.00,0.00,0.00,100.00,0.00,80.00,100.00,80.00");
        assertThat(room.gradebook("").get(2)).endsWith(",EX,0.00,20.00,40.00,50.00");
        assertThat(room.gradebook("?format=canvas").get(3)).endsWith(",EX");
        assertThat(room.gradebook("?format=moodle").get(2)).endsWith(",0.00,");
        assertThat(student.get(room.path() + "/leaderboard").each("score")).containsExactly("80", "20");
        assertThat(policy("\"categories\": []").refusal(422)).contains("must keep 'Homework'");

        clock.advanceTo(project.minute(8 * DAY));
        assertThat(grades(student).get("total").asText()).isEqualTo("73.33");
        assertThat(student.get(room.path() + "/leaderboard").each("score")).containsExactly("73.33", "13.33");
    }

    @Test
    void aPreviewNamesWhoGainsAndLosesAndStoresNothing() {
        Match match = homework(1).save();
        match.solve(other, problem, "");
        clock.advanceTo(match.minute(DAY + 5));
        match.solve(student, problem, "");
        ObjectNode settings = (ObjectNode) room.instructor().get(match.path()).json();
        settings.withObject("late").put("percent_per_day", 50);
        settings.withObject("points").put(problem, 10);

        JsonNode stricter = room.instructor()
                .post(match.path() + "/preview", settings.toString())
                .expect(200)
                .json();
        assertThat(stricter.findValuesAsText("direction")).containsExactly("-1", "0");
        assertThat(stricter.at("/students/0/grades/0").toString()).endsWith("\"before\":90,\"after\":5}");
        String lenient = "{\"title\": \"Algorithms\", \"slip_days\": 1}";
        JsonNode slip = room.instructor()
                .post(room.path() + "/preview", lenient)
                .expect(200)
                .json();
        assertThat(slip.get("gain") + " " + slip.findValuesAsText("username"))
                .isEqualTo("1 [" + student.username() + "]");
        student.post(room.path() + "/preview", lenient).refusal(403);
        allAgree(match, "90");

        Surfer instructor = Surfer.signIn(room.instructor());
        Reply shown = instructor
                .open("/" + room.path() + "/settings", "slip_days")
                .send("title", "Algorithms", "slip_days", "1");
        assertThat(shown.expect(200).text()).contains("0 students lose and 1 gains", "90 → 100");
        allAgree(match, "90");
        String seen = StringUtils.substringBetween(shown.text(), "name=\"previewed\" value=\"", "\"");
        instructor.formIn(shown, "previewed").send("previewed", seen).expect(303);
        allAgree(match, "100");
    }

    @Test
    void aCopyCarriesThePolicyAndTheExamsSettingsButNoStudentsTerms() {
        policy("\"slip_days\": 2, \"categories\": [{\"name\": \"Exams\", \"weight\": 50}]")
                .expect(200);
        Match exam = room.contest(problem)
                .with("exam", true)
                .with("duration_minutes", 30)
                .with("access_code", "oak")
                .with("networks", List.of("192.0.2.0/24"))
                .with("seb_config_keys", List.of("ab".repeat(32)))
                .with("programs", 4)
                .with("feedback", "none")
                .with("points", Map.of(problem, 7))
                .with("weight", 3)
                .with("category", "Exams");
        exam.with(
                        "sections",
                        List.of(Map.of(
                                "name", "Lab 2", "ends_at", exam.minute(90).toString())))
                .save();
        Match late = room.contest(problem);
        late.with("late", Map.of("until", late.minute(600).toString(), "percent_per_hour", 1, "grace_minutes", 5))
                .save();
        ObjectNode original = (ObjectNode)
                room.instructor().post(exam.path() + "/release", "").json();

        JsonNode copy = room.instructor()
                .post(room.path() + "/copies", "{\"slug\": \"" + room.slug() + "b\", \"shift_days\": 7}")
                .expect(201)
                .json();
        assertThat(copy.at("/course/slip_days") + " " + copy.at("/course/categories/0/weight"))
                .isEqualTo("2 50");
        for (String field : StringUtils.split(
                "exam duration_minutes access_code networks seb_config_keys programs feedback points weight category")) {
            assertThat(copy.at("/contests/0/" + field)).as(field).isEqualTo(original.required(field));
        }
        assertThat(copy.at("/contests/0/released_at").isNull()).isTrue();
        assertThat(copy.at("/contests/0/sections/0/ends_at").asText())
                .isEqualTo(exam.minute(7 * DAY + 90).toString());
        assertThat(copy.at("/contests/1/late").toString()).endsWith("\"percent_per_hour\":1,\"grace_minutes\":5}");
    }

    @Test
    void aCalendarHasTheStudentsOwnDeadlinesUntilItsAddressIsReplaced() {
        Match match = homework(1).with("title", "Sorting; fast, and stable").save();
        match.grant(room.instructor(), "extensions", student, Client.json("ends_at", "2890-05-06T07:08:00Z"))
                .expect(200);
        homework(2)
                .with("title", "Excused")
                .save()
                .grant(room.instructor(), "excusals", student, "")
                .expect(200);
        String url = student.get("me/calendar").expect(200).field("url");

        Reply feed = anybody().get(url).expect(200);
        assertThat(feed.header("Content-Type")).startsWith("text/calendar");
        assertThat(feed.text())
                .startsWith("BEGIN:VCALENDAR\r\n")
                .contains(
                        "\r\nDTSTART:28900506T070800Z\r\n", "SUMMARY:Algorithms: Sorting\\; fast\\, and stable is due")
                .containsOnlyOnce("BEGIN:VEVENT");
        assertThat(student.get("me/calendar").field("url")).isEqualTo(url);
        anybody().get(student.post("me/calendar", "").expect(200).field("url")).expect(200);
        anybody().get(url).expect(404);
    }
}
