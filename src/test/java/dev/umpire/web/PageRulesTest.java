package dev.umpire.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.account.Role;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.Match;
import dev.umpire.testing.Reply;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.Surfer;
import io.quarkus.test.junit.QuarkusTest;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What pages refuse and withhold, where a browser would only be slower. */
@QuarkusTest
class PageRulesTest extends ServiceTest {
    @Test
    void aStudentGetsNoPageOfStaffAndNoWorkOfOthers() {
        String slug = publish(smallPackage());
        Client ann = student();
        Client bob = student();
        Classroom room = classroom().enrol(ann, bob);
        Match match = room.contest(slug).save();
        Reply sent = match.fail(ann, slug, "main");
        String submission = "/submissions/" + sent.field("id");
        String course = "/" + room.path();
        String contest = "/" + match.path();
        List<String> ofStaff = List.of(
                course + "/roster",
                course + "/gradebook",
                course + "/gradebook.csv",
                course + "/log",
                course + "/settings",
                course + "/students/" + ann.username(),
                contest + "/extensions",
                contest + "/log",
                contest + "/outages",
                contest + "/settings",
                submission + "/answer",
                "/teach",
                "/teach/new-problem",
                "/teach/new-contest",
                "/teach/new-course",
                "/problems/" + slug + "/revisions",
                "/problems/" + slug + "/revisions/1",
                "/problems/" + slug + "/revisions/1/package",
                "/admin/users",
                "/admin/users/admin",
                "/admin/server");
        List<String> ofAnn =
                List.of(submission, submission + "/content", "/attempts/" + sent.field("attempt") + "/input");
        Surfer admin = Surfer.signIn(signedIn(Role.ADMIN));
        Surfer author = Surfer.signIn(ann);
        Surfer other = Surfer.signIn(bob);
        for (String path : ofStaff) {
            admin.get(path).expect(200);
            assertThat(author.get(path).status()).as(path).isIn(403, 404);
        }
        for (String path : ofAnn) {
            author.get(path).expect(200);
            other.get(path).expect(404);
        }
        assertThat(author.get(submission + "/content").header("Content-Disposition"))
                .startsWith("attachment");
    }

    @Test
    void noPageNamesAContestsProblemsBeforeItsStart() {
        String slug = publish(smallPackage());
        Client student = student();
        Classroom room = classroom().enrol(student);
        Match match = room.contest(slug)
                .with("leaderboard", "public")
                .atMinute("starts_at", 10)
                .save();
        match.grant(room.instructor(), "adjustments", student, "{\"points\": 1, \"reason\": \"To be listed\"}")
                .expect(200);
        Surfer surfer = Surfer.signIn(student);
        List<String> pages = List.of(
                "/" + match.path(),
                "/" + match.path() + "/leaderboard",
                "/" + match.path() + "/leaderboard?view=projector");
        pages.forEach(
                path -> assertThat(surfer.get(path).expect(200).text()).as(path).doesNotContain("/problems/" + slug));
        assertThat(surfer.get("/problems/" + slug + "?contest=" + match.slug()).text())
                .contains("starts at")
                .doesNotContain("Get my input");
        clock.advanceTo(match.minute(10));
        pages.forEach(path -> assertThat(surfer.get(path).text()).as(path).contains("/problems/" + slug));
    }

    @Test
    void aProblemInTwoRunningContestsAsksWhich() {
        String slug = publish(smallPackage());
        Client student = student();
        Classroom room = classroom().enrol(student);
        List<Match> both = List.of(room.contest(slug).save(), room.contest(slug).save());
        String page =
                Surfer.signIn(student).get("/problems/" + slug).expect(200).text();
        both.forEach(
                match -> assertThat(page).contains("?contest=" + match.slug()).doesNotContain("Get my input"));
    }

    @Test
    void practiceSaysSoAndPointsToTheContest() {
        String slug = publish(smallPackage());
        Client student = student();
        Match open = Match.draft(signedIn(Role.INSTRUCTOR), clock, slug).save();
        String inContest = "/submissions/" + open.fail(student, slug, "main").field("id");
        Surfer surfer = Surfer.signIn(student);
        assertThat(surfer.get("/problems/" + slug).text())
                .contains("This is practice", "?contest=" + open.slug())
                .doesNotContain(inContest);
        clock.advanceTo(open.minute(61));
        assertThat(surfer.get("/problems/" + slug).text()).contains("it counts in no contest");
    }

    @Test
    void theTimeLeftEndsAtTheDeadlineAndLateWorkShowsWhatItIsWorth() {
        String slug = publish(smallPackage());
        Client student = student();
        clock.advanceTo(clock.instant().truncatedTo(ChronoUnit.MINUTES).plusSeconds(60));
        Match match = classroom().enrol(student).contest(slug);
        match.with("late", Map.of("until", match.minute(5000).toString(), "percent_per_day", 10))
                .save();
        HeldAttempt attempt = match.open(student, slug, "main");
        assertThat(Surfer.signIn(student).get("/problems/" + slug).text())
                .contains(
                        "Time left</dt><dd><time datetime=\"" + match.minute(61).minusMillis(1));
        clock.advanceTo(match.minute(60 + 25 * 60));
        assertThat(Surfer.signIn(student)
                        .get("/submissions/" + attempt.judged(attempt.input()).field("id"))
                        .text())
                .contains("It is 2 days late, so it counts as 80 points.");
        assertThat(match.board(student).each("score")).containsExactly("80");
    }

    @Test
    void pastingCostsNoTryForNothingNorForWhatAFileHasSent() {
        HeldAttempt attempt = student().open(publish(smallPackage()));
        Surfer surfer = Surfer.signIn(attempt.student());
        String path = "/" + attempt.path() + "/submissions";
        surfer.post(path, "pasted", " \r\n").expect(422);
        surfer.upload(path, "output", "1\n2\n", true).expect(303);
        surfer.post(path, "pasted", "1\r\n2\r\n").expect(303);
        assertThat(attempt.triesLeft()).isEqualTo(9);
    }

    @Test
    void aLargeOutputNeedsTheProofAndKeepsToTheLimit() {
        String slug = publish(smallPackage().problemYaml("limits: {output: 1}"));
        Client student = student();
        HeldAttempt attempt = student.open(slug);
        Surfer surfer = Surfer.signIn(student);
        String path = "/" + attempt.path() + "/submissions";
        String output = StringUtils.leftPad(attempt.input(), 1 << 20);
        surfer.upload(path, "output", output, false).expect(403);
        assertThat(surfer.upload(path, "output", output + " ", true).expect(413).text())
                .contains("1 MiB");
        surfer.upload(path, "output", output + output, true).expect(413);
        assertThat(surfer.upload(path, "output", "", true).expect(422).text())
                .contains("is empty")
                .doesNotContain("curl");
        assertThat(attempt.triesLeft()).isEqualTo(10);
        String stored = surfer.upload(path, "output", output, true).expect(303).header("Location");
        assertThat(student.get(stored.substring(1)).field("verdict")).isEqualTo("AC");
        assertThat(surfer.get(stored + "/content").text()).isEqualTo(output);
    }

    @Test
    void theFormForANewOneReplacesNothing() {
        Classroom room = classroom();
        Match match = room.contest().save();
        Surfer surfer = Surfer.signIn(room.instructor());
        surfer.post("/teach/new-course", "slug", room.slug(), "title", "Other", "time_zone", "UTC")
                .expect(409);
        surfer.post(
                        "/teach/new-contest",
                        "slug",
                        match.slug(),
                        "title",
                        "Other",
                        "scoring",
                        "points",
                        "time_zone",
                        "UTC",
                        "starts_at",
                        "2099-01-01T00:00",
                        "ends_at",
                        "2099-01-02T00:00")
                .expect(409);
        Sandboxes.require();
        assertThat(Surfer.signIn(signedIn(Role.ADMIN))
                        .post("/teach/new-problem", "slug", "nim")
                        .expect(409)
                        .text())
                .contains("nim already");
        assertThat(room.instructor().get(room.path()).field("title")).isEqualTo("Algorithms");
        assertThat(room.instructor().get(match.path()).field("title")).isEqualTo("Week 1");
    }

    /** In New York, half past one came twice that night. */
    @Test
    void savingTheSettingsKeepsWhatTheFormCannotShow() {
        Classroom room = classroom();
        Match match = room.contest("nim")
                .with("starts_at", "2025-11-02T06:30:00Z")
                .with("ends_at", "2025-12-01T04:59:59Z")
                .with("modes", List.of("source"))
                .with("drills", false)
                .save();
        String before = room.instructor().get(match.path()).text();
        Surfer.signIn(room.instructor())
                .post(
                        "/" + match.path() + "/settings",
                        "title",
                        "Week 1",
                        "scoring",
                        "points",
                        "problems",
                        "nim",
                        "time_zone",
                        "America/New_York",
                        "starts_at",
                        "2025-11-02T01:30",
                        "no_drills",
                        "on",
                        "ends_at",
                        "2025-11-30T23:59")
                .expect(303);
        assertThat(room.instructor().get(match.path()).text()).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource({
        "/problems/a%00b, 404",
        "/submissions?after=x, 400",
        "/submissions?verdict=fine, 422",
        "/submissions/x, 404",
        "/leaderboard?section=%00, 404",
        "/admin/users?search=%00, 422",
        "/problems/nim?part=%00&contest=%00, 404",
        "/problems/nim/image?name=%00, 404"
    })
    void aBadAddressGetsAPageThatSaysSo(String path, int status) {
        assertThat(Surfer.signIn(signedIn(Role.ADMIN)).get(path).expect(status).text())
                .contains("<h1>")
                .doesNotContain("/api/v1");
    }
}
