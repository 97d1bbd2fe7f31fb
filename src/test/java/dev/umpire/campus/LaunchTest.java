package dev.umpire.campus;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.PlainJWT;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.Match;
import dev.umpire.testing.Reply;
import dev.umpire.testing.Surfer;
import dev.umpire.testing.campus.CampusTest;
import dev.umpire.testing.campus.LmsUser;
import dev.umpire.testing.campus.PlainBrowser;
import dev.umpire.testing.campus.TestLms;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

@QuarkusTest
class LaunchTest extends CampusTest {
    private static final String CLAIM = TestLms.CLAIM;

    private TestLms lms;

    @BeforeEach
    void linkCanvas() {
        lms = linkedWithoutRoster(TestLms.Manner.CANVAS);
    }

    private String seatOf(PlainBrowser browser) {
        return browser.client().get(room.path()).field("role");
    }

    @Test
    void aLaunchSignsInEnrolsAndOpensTheAssignment() {
        Match match = room.contest().save();
        LmsUser user = LmsUser.student();
        PlainBrowser browser = browser();

        Reply page = lms.launch(browser, lms.claims(user, match.slug(), lms.addColumn()))
                .expect(200);

        assertThat(page.response().uri().getPath()).isEqualTo("/" + match.path());
        assertThat(page.header("Content-Security-Policy")).endsWith("frame-ancestors 'none'");
        assertThat(room.gradebook(""))
                .last()
                .isEqualTo(String.join(
                        ",", user.login(), user.name(), user.email(), user.studentId(), "Lab 1", "0.00", "0.00"));
        assertThat(lms.launch(lms.claims(user.with("New Name", "new-" + user.email())))
                        .username())
                .isEqualTo(browser.username());
    }

    @Test
    void aLaunchNeedsNeitherNameNorEmail() {
        List<String> names = Stream.generate(() ->
                        lms.launch(lms.claims(LmsUser.student().anonymous())).username())
                .limit(5)
                .toList();

        assertThat(roster("username")).isEqualTo(names).doesNotHaveDuplicates();
    }

    @Test
    void launchesAtOnceMakeOneAccount() {
        LmsUser user = LmsUser.student();

        List<CompletableFuture<String>> names = Stream.generate(() -> CompletableFuture.supplyAsync(
                        () -> lms.launch(lms.claims(user)).username(), work -> new Thread(work).start()))
                .limit(6)
                .toList();

        assertThat(names.stream().map(CompletableFuture::join)).containsOnly(user.login());
        assertThat(roster("username")).containsExactly(user.login());
    }

    @Test
    void theSeatFollowsTheRoleInTheCourse() {
        LmsUser user = LmsUser.assistant();
        String campusAdmin = "http://purl.imsglobal.org/vocab/lis/v2/institution/person#Administrator";

        assertThat(seatOf(lms.launch(lms.claims(user)))).isEqualTo("assistant");
        assertThat(seatOf(lms.launch(lms.claims(user.as("Instructor"))))).isEqualTo("instructor");
        assertThat(seatOf(lms.launch(lms.claims(user.as(LmsUser.ROLE + "#Learner", campusAdmin)))))
                .isEqualTo("student");
        lms.launch(browser(), lms.claims(LmsUser.student().as(campusAdmin, LmsUser.ROLE + "#Mentor")))
                .expect(403);
        assertThat(lms.launch(
                                browser(),
                                lms.claims(LmsUser.student()
                                        .as("Learner", "http://purl.imsglobal.org/vocab/lti/system/person#TestUser")))
                        .expect(403)
                        .text())
                .contains("test student");
        assertThat(roster("username")).containsExactly(user.login());
    }

    @Test
    void anInstructorFromTheLmsRunsThatCourseAndNothingElse() {
        Client teacher = lms.launch(lms.claims(LmsUser.instructor())).client();
        Classroom own = new Classroom(teacher, room.slug(), clock);
        Classroom other = classroom();

        Match match = own.contest(publish(smallPackage()))
                .with("leaderboard", "staff")
                .save();
        match.board(teacher);
        teacher.send("PUT", own.path(), Client.json("title", "Renamed")).expect(200);

        assertThat(teacher.get("me").field("role")).isEqualTo("student");
        teacher.get(other.path() + "/gradebook").refusal(404);
        new Classroom(teacher, other.slug(), clock).contest().send().refusal(403);
        Match.draft(teacher, clock).send().refusal(403);
        teacher.send("PUT", "courses/another", Client.json("title", "Another")).refusal(403);
    }

    @Test
    void aLaunchCarriesNoRightsThatTheAccountHasElsewhere() {
        LmsUser user = LmsUser.instructor();
        PlainBrowser full = provider().signIn(server, user.id(), "email", user.email(), "email_verified", true);
        Classroom other = classroom();
        other.assistant(full.client());
        Match secret = other.contest().with("leaderboard", "staff").save();
        admin.send("PATCH", "users/" + full.username(), Client.json("role", "admin"))
                .expect(200);

        PlainBrowser launched = lms.launch(lms.claims(user));

        assertThat(launched.username()).isEqualTo(full.username());
        launched.get("/" + room.path() + "/gradebook").expect(200);
        for (String page : List.of(
                "/admin/users", "/teach", "/" + other.path() + "/gradebook", "/" + secret.path() + "/leaderboard")) {
            assertThat(launched.get(page).status()).as(page).isIn(403, 404);
        }
        String fullToken = full.client().get("tokens").each("id").get(0);
        Client limited = launched.client();
        assertThat(limited.get("tokens").each("id")).isNotEmpty().doesNotContain(fullToken);
        limited.delete("tokens/" + fullToken).refusal(404);
        lms.launch(full, lms.claims(user));
        full.get("/admin/users").expect(200);
    }

    /** The claims of a launch from another course of the same LMS. */
    private ObjectNode inSecondCourse(LmsUser user) {
        ObjectNode claims = lms.claims(user);
        claims.withObjectProperty(CLAIM + "context").put("id", "second");
        return claims;
    }

    @Test
    void aSessionIsStaffOnlyInTheCoursesThatItsBrowserLaunchedOrCopied() {
        LmsUser user = LmsUser.instructor();
        PlainBrowser both = lms.launch(lms.claims(user));
        Client token = both.client();
        String copy = "courses/" + room.slug() + "-next";
        token.post(room.path() + "/copies", "{\"slug\": \"%s-next\", \"shift_days\": 7}".formatted(room.slug()))
                .expect(201);
        token.get(copy + "/gradebook").expect(200);
        both.get("/" + copy + "/gradebook").expect(404);

        PlainBrowser second = browser();
        Reply choice = second.submit(lms.launch(second, inSecondCourse(user)), "Choose it");
        second.submit(choice, "Link the course", "course", room.slug() + "-next")
                .expect(200);

        second.get("/" + copy + "/gradebook").expect(200);
        assertThat(second.get("/" + room.path() + "/gradebook").expect(404).text())
                .contains("from its own course");
        lms.launch(lms.claims(user)).get("/" + copy + "/gradebook").expect(404);
        lms.launch(both, inSecondCourse(user)).expect(200);
        both.get("/" + copy + "/gradebook").expect(200);
        both.get("/" + room.path() + "/gradebook").expect(200);
    }

    @Test
    void anInstructorLinksTheirCourseAgainAfterTheLmsWasRemoved() {
        LmsUser user = LmsUser.instructor();
        lms.launch(lms.claims(user));
        admin.delete("lti/platforms/" + lms.name).expect(204);
        lms.register(admin);
        PlainBrowser browser = browser();

        Reply choice = browser.submit(lms.launch(browser, lms.claims(user)), "Choose it");
        browser.submit(choice, "Link the course", "course", room.slug()).expect(200);

        assertThat(seatOf(lms.launch(lms.claims(user)))).isEqualTo("instructor");
    }

    @Test
    void anotherSchoolWithTheSameIssuerHasOtherPeopleAndCourses() {
        TestLms second = unregistered(TestLms.Manner.CANVAS).register(admin);
        LmsUser user = LmsUser.student().anonymous();
        String first = lms.launch(lms.claims(user)).username();
        ObjectNode claims = second.claims(user);
        claims.withObjectProperty(CLAIM + "context").put("id", lms.contextId);

        assertThat(second.launch(browser(), claims).expect(409).text()).contains("not set up");
        second.link(admin, classroom());
        assertThat(second.launch(second.claims(user)).username()).isNotEqualTo(first);
    }

    @Test
    void aLinkToAnotherCoursesContestOpensTheCourseAndBindsNoColumn() {
        Match foreign = classroom().contest().save();

        Reply page = lms.launch(browser(), lms.claims(LmsUser.student(), foreign.slug(), lms.addColumn()))
                .expect(200);

        assertThat(page.text()).contains("which is no assignment of this course");
        assertThat(sql("select 1 from lms_columns")).isEmpty();
    }

    static Stream<Arguments> wrongClaims() {
        long now = Instant.now().getEpochSecond();
        return Stream.of(
                Arguments.of("iss", "https://elsewhere.example", "issuer"),
                Arguments.of("aud", "another-client", "audience"),
                Arguments.of("nonce", "another", "nonce"),
                Arguments.of("exp", now - 600, "Expired"),
                Arguments.of("iat", now - 1200, "issued over 10 minutes ago"),
                Arguments.of("iat", now + 7200, "ahead of current time"),
                Arguments.of("sub", null, "subject"),
                Arguments.of(CLAIM + "deployment_id", "8:other", "deployment"),
                Arguments.of(CLAIM + "deployment_id", null, "deployment"),
                Arguments.of(CLAIM + "version", "1.1", "version"),
                Arguments.of(CLAIM + "message_type", "LtiSubmissionReviewRequest", "neither a launch"),
                Arguments.of(CLAIM + "context", null, "named no course"),
                Arguments.of(CLAIM + "context", 7, "not of the types"));
    }

    @ParameterizedTest
    @MethodSource("wrongClaims")
    void aWrongTokenOpensNoSession(String claim, Object value, String cause) {
        PlainBrowser browser = browser();

        assertThat(lms.launch(browser, lms.claims(LmsUser.student()).putPOJO(claim, value))
                        .expect(403)
                        .text())
                .contains(cause);
        assertThat(browser.hasSession()).isFalse();
        assertThat(roster("username")).isEmpty();
    }

    @Test
    void aTokenNeedsTheLmssSignatureAndItsNewKeyWorks() throws Exception {
        lms.launch(lms.claims(LmsUser.student()));
        PlainBrowser browser = browser();
        Map<String, String> asked = lms.begin(browser);
        ObjectNode claims = lms.claims(LmsUser.student()).put("nonce", asked.get("nonce"));
        lms.key = TestLms.newKey(lms.key.getKeyID());

        for (String token :
                List.of(lms.sign(claims), new PlainJWT(JWTClaimsSet.parse(claims.toString())).serialize(), "rubbish")) {
            assertThat(browser.post("/lti/launch", PlainBrowser.encoded("id_token", token, "state", asked.get("state")))
                            .expect(403)
                            .text())
                    .containsAnyOf("Invalid signature", "no signed JWT");
        }

        assertThat(browser.hasSession()).isFalse();
        lms.key = new RSAKey.Builder(lms.key).keyID("second").build();
        assertThat(lms.launch(lms.claims(LmsUser.student())).hasSession()).isTrue();
    }

    @Test
    void aLaunchWorksOnceAndNotAfterTenMinutes() {
        PlainBrowser browser = browser();
        String answer = lms.answer(browser, lms.claims(LmsUser.student()));
        String late = lms.answer(browser, lms.claims(LmsUser.student()));
        browser.post("/lti/launch", answer).expect(303);

        assertThat(browser.post("/lti/launch", answer).expect(403).text()).contains("has been used");
        clock.advance(Duration.ofSeconds(601));
        browser.post("/lti/launch", late).expect(403);
    }

    @Test
    void nobodyFinishesTheirLaunchInAnotherBrowser() {
        PlainBrowser other = browser();

        other.follow(other.post(
                        "/lti/launch",
                        lms.answer(browser(), lms.claims(LmsUser.student())),
                        "Sec-Fetch-Dest",
                        "document"))
                .expect(403);
        Reply framed = browser()
                .post("/lti/launch", lms.answer(browser(), lms.claims(LmsUser.student())), "Sec-Fetch-Dest", "iframe");
        String ticket = PlainBrowser.encoded(
                new Surfer(anybody(), "").formIn(framed, "Open").fields().toArray(String[]::new));
        other.post("/lti/enter", ticket, "Sec-Fetch-Site", "cross-site").expect(403);

        assertThat(other.hasSession()).isFalse();
        browser().post("/lti/enter", ticket, "Sec-Fetch-Site", "same-origin").expect(303);
        other.post("/lti/enter", ticket, "Sec-Fetch-Site", "same-origin").expect(403);
    }

    @Test
    void onlyARegisteredLmsFramesUsOrPostsAndOnlyHere() {
        PlainBrowser browser = browser();
        String answer = lms.answer(browser, lms.claims(LmsUser.student()));

        Reply refused = browser.post("/lti/launch", answer, "Origin", "https://elsewhere.example")
                .expect(403);

        assertThat(refused.response().headers().allValues("Content-Security-Policy"))
                .singleElement()
                .asString()
                .endsWith("frame-ancestors https://canvas.example " + lms.origin());
        browser.post("/login", "username=a&password=b", "Origin", lms.origin()).expect(403);
        browser.get("/lti/login?iss=https://elsewhere.example&login_hint=1").expect(403);
    }

    @Test
    void anInstructorLinksAnOldCourseOnlyByProvingItsAccount() {
        TestLms moodle = unregistered(TestLms.Manner.MOODLE).register(admin);
        Classroom old = classroom();
        LmsUser teacher = moodle.enrol(LmsUser.instructor());
        PlainBrowser browser = browser();
        Reply choice = browser.submit(moodle.launch(browser, moodle.claims(teacher)), "Choose it");
        assertThat(choice.text()).contains("no unlinked course");

        Reply proof = browser.get(StringUtils.substringBetween(choice.text(), "missing, <a href=\"", "\""));
        choice = browser.submit(
                proof, "Link the accounts", "username", old.instructor().username(), "password", Client.PASSWORD);
        browser.submit(choice, "Link the course", "course", room.slug()).expect(403);
        browser.submit(choice, "Link the course", "course", old.slug()).expect(200);

        assertThat(old.instructor().get(old.path() + "/lms").field("reads_roster"))
                .isEqualTo("true");
        moodle.launch(moodle.claims(teacher))
                .get("/" + old.path() + "/settings")
                .expect(200);
    }

    @Test
    void studentsChooseNoAssignmentsAndLinksGoOnlyToTheLms() {
        lms.launch(browser(), lms.choosing(LmsUser.student())).expect(403);
        ObjectNode claims = lms.choosing(LmsUser.instructor());
        claims.withObjectProperty(TestLms.SPEC + "lti-dl/claim/deep_linking_settings")
                .put("deep_link_return_url", "https://elsewhere.example/return");

        assertThat(lms.launch(browser(), claims).expect(403).text())
                .contains("https://elsewhere.example is no address of the LMS");
    }
}
