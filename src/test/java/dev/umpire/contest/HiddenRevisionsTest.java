package dev.umpire.contest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.account.Role;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.HeldRow;
import dev.umpire.testing.Match;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.Setter;
import dev.umpire.testing.Surfer;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A hidden revision stays secret from those who have known an earlier one. */
@QuarkusTest
class HiddenRevisionsTest extends ServiceTest {
    private Setter owner;
    private String slug;
    private Client student;

    @BeforeEach
    void meet() {
        owner = setter();
        slug = owner.slug();
        student = student();
    }

    private void publishASecret() {
        owner.problem()
                .remove("data")
                .answer("Secret")
                .file("problem.yaml", "problem_format_version: 2025-09\nname: Secret\n")
                .parts(
                        "{name: main, points: 5, generator: 'generators/make {seed}'}",
                        "{name: secret-part, points: 5, generator: 'generators/make {seed}'}");
        publishHidden();
    }

    private void publishHidden() {
        String revision = owner.pass();
        clock.tickDuring(() ->
                owner.publish(revision, Client.json("visibility", "contest")).expect(200));
    }

    /** Of the hidden problem, and open to anybody. */
    private Match closedContest() {
        owner.publish(owner.pass(), Client.json("visibility", "contest")).expect(200);
        Match match = Match.draft(owner.client(), clock, slug).save();
        clock.advanceTo(match.minute(120));
        return match;
    }

    private void mendATypo() {
        owner.problem().file("statement/problem.en.md", "As of " + clock.instant() + ".\n");
        publishHidden();
    }

    private String revisionOf(Client reader) {
        return reader.get(owner.path()).expect(200).field("revision");
    }

    private HeldAttempt practise(Client who) {
        return new HeldAttempt(
                who, who.post(owner.path() + "/attempts", "").expect(201).field("id"));
    }

    @Test
    void pastParticipantsKeepTheRevisionThatTheirContestHad() {
        owner.publish(owner.pass(), Client.json("visibility", "contest")).expect(200);
        Match lastTerm = Match.draft(owner.client(), clock, slug).save();
        lastTerm.solve(student, slug, "");
        Client extended = student();
        lastTerm.grant(owner.client(), "extensions", extended, Client.json("ends_at", "" + lastTerm.minute(600)))
                .expect(200);
        clock.advanceTo(lastTerm.minute(120));
        publishASecret();

        assertThat(student.get(owner.path()).expect(200).field("title")).isEqualTo("Echo");
        student.get(owner.path() + "?revision=1").expect(200);
        student.get(owner.path() + "?revision=2").refusal(404);
        assertThat(student.get("problems?limit=1000").text()).contains(slug).doesNotContain("Secret");
        Surfer reader = Surfer.signIn(student);
        for (String page : List.of(owner.path(), "problems", "submissions", lastTerm.path())) {
            assertThat(reader.get("/" + page).text()).as(page).contains("Echo").doesNotContain("Secret");
        }
        assertThat(reader.get("/" + owner.path()).text()).contains("as your contest had it");
        lastTerm.tryToOpen(student, slug, "").refusal(409);
        HeldAttempt practice = practise(student);
        assertThat(practice.verdict(practice.input())).isEqualTo("AC");
        assertThat(extended.get(owner.path()).field("title")).isEqualTo("Secret");

        assertThat(owner.rejudge("").json().required("shown_to").toString()).isEqualTo("[\"" + lastTerm.slug() + "\"]");
        assertThat(student.get(owner.path()).field("title")).isEqualTo("Secret");
    }

    @Test
    void eachStudentKeepsTheLastRevisionOfTheirOwnPeriod() {
        Match match = closedContest();
        mendATypo();
        match.atMinute("ends_at", 180).save();
        Client extended = student();
        match.solve(student, slug, "");
        match.grant(owner.client(), "extensions", extended, Client.json("ends_at", "" + match.minute(300)))
                .expect(200);
        clock.advanceTo(match.minute(200));
        mendATypo();
        clock.advanceTo(match.minute(400));
        mendATypo();

        assertThat(revisionOf(student)).isEqualTo("2");
        assertThat(revisionOf(extended)).isEqualTo("3");
    }

    @Test
    void aDeadlineThatIsMovedEarlierTakesNobodyBackToAnOlderRevision() {
        Match match = closedContest().atMinute("ends_at", 180).save();
        mendATypo();
        match.atMinute("ends_at", 60).save();
        mendATypo();

        assertThat(revisionOf(student)).isEqualTo("2");
    }

    @Test
    void anExtensionThatShowsALaterRevisionSaysSo() {
        Match match = closedContest();
        String extension = Client.json("ends_at", "" + match.minute(300));
        assertThat(match.grant(owner.client(), "extensions", student(), extension)
                        .field("warning"))
                .isEqualTo("null");
        publishASecret();

        assertThat(match.grant(owner.client(), "extensions", student, extension).field("warning"))
                .contains("later revision of the hidden problem " + slug);
    }

    @ParameterizedTest
    @ValueSource(strings = {"contest", "public"})
    void aRevisionsReportSaysWhoseExtensionWouldShowIt(String visibility) {
        Match match = closedContest();
        owner.publish("1", Client.json("visibility", visibility)).expect(200);
        owner.problem().remove("data").answer("Secret");
        String revision = owner.path() + "/revisions/" + owner.pass();
        assertThat(owner.client().get(revision).text()).doesNotContain("extension");

        match.grant(owner.client(), "extensions", student, Client.json("ends_at", "" + match.minute(300)))
                .expect(200);
        assertThat(owner.client().get(revision).text()).contains("extension", match.slug());

        clock.advanceTo(match.minute(302));
        assertThat(owner.client().get(revision).text()).doesNotContain("extension");
    }

    /** The save is held up either once it has read the contest's problems, or behind the publication. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aSaveDuringAPublicationLosesNoKeptRevision(boolean saveIsFirst) throws Exception {
        String other = publish(smallPackage());
        Match match = closedContest().with("problems", List.of(slug, other)).save();
        match.grant(owner.client(), "extensions", student(), Client.json("ends_at", "" + match.minute(300)))
                .expect(200);
        Client admin = signedIn(Role.ADMIN);
        owner.problem().remove("data").answer("Secret");
        String revision = owner.pass();
        Runnable save = () -> new Match(admin, match.slug(), match.start(), match.settings())
                .with("problems", List.of(other, slug))
                .save();
        Runnable publish = () -> owner.publish(revision, "").expect(200);

        try (HeldRow held = saveIsFirst
                ? new HeldRow(database, "select from accounts where username = ? for update", admin.username())
                : new HeldRow(database, "select from problems where slug = ? for no key update", slug)) {
            held.start(saveIsFirst ? save : publish);
            held.start(saveIsFirst ? publish : save);
        }

        assertThat(revisionOf(student)).isEqualTo("1");
    }

    @Test
    void whatWasSolvedStaysSolvedOnTheRevisionThatIsKept() {
        closedContest();
        HeldAttempt practice = practise(student);
        practice.judged(practice.input());
        publishASecret();

        assertThat(student.get(owner.path() + "/progress").json().findValuesAsText("solved"))
                .containsExactly("true");
    }

    @Test
    void aProblemThatWasNeverPublicHasNoTitleForThoseWithoutIt() {
        Match match = closedContest();
        String submission = "/submissions/" + practise(student).judged("wrong").field("id");
        match.with("problems", List.of()).save();

        assertThat(Surfer.signIn(student).get(submission).text()).contains(slug).doesNotContain("Echo");
    }

    @Test
    void aRejudgeThatNamesAContestShowsItACorrectionThoughThereIsNothingToJudge() {
        Match match = closedContest();
        mendATypo();
        owner.rejudge("");
        assertThat(revisionOf(student)).isEqualTo("1");

        owner.rejudge("?contest=" + match.slug());
        mendATypo();
        assertThat(revisionOf(student)).isEqualTo("2");
    }

    @Test
    void practiceAfterTheCloseStaysWithTheRevisionThatItBeganWith() {
        closedContest();
        HeldAttempt solved = practise(student);
        String submission = "submissions/" + solved.judged(solved.input()).field("id");
        HeldAttempt open = practise(student());
        publishASecret();

        assertThat(open.verdict(open.input())).isEqualTo("AC");
        owner.rejudge("");
        assertThat(student.get(submission).field("verdict")).isEqualTo("AC");
    }

    @Test
    void whoeverSeesTheNewRevisionGetsAnAttemptThatItJudges() {
        owner.release();
        practise(owner.client());
        publishASecret();

        assertThat(practise(owner.client()).verdict("Secret")).isEqualTo("AC");
    }

    @Test
    void practiceFromBeforeTheHidingStaysWithThePublicRevision() {
        owner.release();
        HeldAttempt solved = practise(student);
        String submission = "submissions/" + solved.judged(solved.input()).field("id");
        HeldAttempt open = practise(student());
        publishASecret();

        assertThat(open.verdict(open.input())).isEqualTo("AC");
        owner.rejudge("");
        assertThat(student.get(submission).field("verdict")).isEqualTo("AC");
        assertThat(Surfer.signIn(student).get("/" + submission).text())
                .contains("Echo")
                .doesNotContain("Secret");
    }

    @Test
    void theStaffOfAContestThatHasLostItSeeWhatTheyHad() {
        owner.release();
        Classroom room = classroom().enrol(student);
        Match homework = room.contest(slug).save();
        homework.solve(student, slug, "");
        publishASecret();

        Surfer staff = Surfer.signIn(room.instructor());
        for (String page : List.of("", "/log", "/insight")) {
            assertThat(staff.get("/" + homework.path() + page).text())
                    .as(page)
                    .contains("Echo")
                    .doesNotContain("Secret", "secret-part");
        }
        assertThat(room.instructor().get(homework.path() + "/pools").expect(200).text())
                .doesNotContain("secret-part");
        assertThat(Surfer.signIn(owner.client())
                        .get("/" + owner.path() + "/revisions")
                        .text())
                .contains("<h1>Secret</h1>");
    }

    @ParameterizedTest
    @CsvSource({
        "2999-01-01, '', contest",
        "2999-01-01T12:00:00Z, '', contest",
        "2001-01-01, '', public",
        "2999-01-01, '{\"visibility\": \"public\"}', public"
    })
    void aProblemUnderEmbargoIsPublishedHiddenUnlessItsOwnerSaysOtherwise(String until, String body, String expected) {
        owner.problem().problemYaml("embargo_until: " + until + "\n");

        String revision = owner.pass();

        assertThat(owner.client().get(owner.path() + "/revisions/" + revision).text())
                .contains("embargo_until", "not be public before " + until);
        assertThat(owner.publish(revision, body).expect(200).field("visibility"))
                .isEqualTo(expected);
    }

    @Test
    void soIsOneFromTheServersFolder() {
        student.get("problems/" + publish(smallPackage().problemYaml("embargo_until: 2999-01-01\n")))
                .refusal(404);
    }
}
