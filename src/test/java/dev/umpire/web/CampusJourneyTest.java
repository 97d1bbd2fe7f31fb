package dev.umpire.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.FrameLocator;
import com.microsoft.playwright.Page;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.Match;
import dev.umpire.testing.Reply;
import dev.umpire.testing.Tab;
import dev.umpire.testing.campus.CampusTest;
import dev.umpire.testing.campus.LmsUser;
import dev.umpire.testing.campus.TestLms;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** An admin, an instructor and a student on a campus, in the browser. The LMS is another site, so its frames get no cookies. */
@QuarkusTest
class CampusJourneyTest extends CampusTest {
    private static FrameLocator frameOf(Tab tab) {
        return tab.page().frameLocator("iframe");
    }

    private static void press(Tab tab, String button) {
        frameOf(tab).locator("button:text-is('" + button + "')").click();
    }

    private static String textOf(Tab tab, String awaited) {
        return frameOf(tab).locator("main:has-text('" + awaited + "')").innerText();
    }

    @ParameterizedTest
    @EnumSource
    void fromRegistrationToAGradeInTheLms(TestLms.Manner manner) {
        TestLms lms = unregistered(manner);
        LmsUser teacher = lms.enrol(LmsUser.instructor());
        LmsUser student = lms.enrol(LmsUser.student().with(HOSTILE, newUsername() + "@example.edu"));
        register(lms, manner, teacher);
        String problem = publish(smallPackage());

        try (Tab tab = visitor().alsoVisiting(lms.origin())) {
            tab.go(lms.site.framing(lms.site.launching(lms.choosing(teacher))));
            frameOf(tab).getByLabel("Slug").fill(room.slug());
            press(tab, "Make the course");
            textOf(tab, "Choose another slug");
            frameOf(tab).getByLabel("Slug").fill(lms.name);
            press(tab, "Make the course");
            textOf(tab, "no assignment yet");
            assertThat(tab.page().context().cookies()).isEmpty();
            Tab own = tab.opening(() -> press(tab, "Make an assignment in a new tab"));
            own.sees("Algorithms in " + lms.name).follow("New assignment").sees("Echo");
            Match match = new Classroom(admin, lms.name, clock)
                    .contest(problem)
                    .with("title", "Week " + HOSTILE)
                    .save();
            press(tab, "Refresh the list");
            frameOf(tab).getByLabel("Week").check();
            press(tab, "Add to the LMS");
            textOf(tab, "The links are saved");

            JsonNode item = lms.site
                    .chosen
                    .get(TestLms.SPEC + "lti-dl/claim/content_items")
                    .get(0);
            assertThat(lms.site.chosen.get(TestLms.SPEC + "lti-dl/claim/data").asText())
                    .isEqualTo("to be echoed");
            assertThat(item.at("/custom/contest").asText()).isEqualTo(match.slug());
            assertThat(item.at("/lineItem/scoreMaximum").asInt()).isEqualTo(100);
            assertThat(item.at("/submission/endDateTime").asText())
                    .isEqualTo(match.minute(60).toString());

            solve(lms, student, match, problem);
            own.go("/courses/" + lms.name + "/lms")
                    .follow("Read the roster now")
                    .sees("2 in the LMS")
                    .inspect("course-lms");
            assertThat(own.column("Sent")).containsExactly("1");
            own.follow("Week " + HOSTILE).inspect("course-lms-grades");
            assertThat(own.column("State")).containsExactly("Sent");
            own.follow("Send again").sees("1 grade will be sent again");
            awaitJobs(Duration.ZERO, () -> assertThat(lms.gradebook.taken()).hasSize(2));
        }
    }

    /** Canvas names its deployment only at the first launch. */
    private void register(TestLms lms, TestLms.Manner manner, LmsUser teacher) {
        try (Tab tab = tabOf(admin).alsoVisiting(lms.origin())) {
            tab.go("/admin/lms")
                    .inspect("admin-lms")
                    .fill("Name for it", lms.name)
                    .fill("The LMS's address", lms.origin());
            String address = tab.click("Get the address to paste")
                    .at("[tabindex='-1'].card samp")
                    .innerText();
            tab.go(lms.site.framing(lms.site.registering(address)));
            press(tab, "Finish");
            tab.sees("org.imsglobal.lti.close");
            if (manner == TestLms.Manner.CANVAS) {
                tab.go(lms.site.framing(lms.site.launching(lms.claims(teacher))));
                assertThat(textOf(tab, "is not registered")).contains(TestLms.DEPLOYMENT);
                tab.forgive("403");
                tab.go("/admin/lms")
                        .follow("One was refused")
                        .inspect("admin-lms-one")
                        .follow("Allow that deployment");
            }
        }
    }

    /** The launch names no column, so the one from the deep link has to be found. */
    private void solve(TestLms lms, LmsUser student, Match match, String problem) {
        try (Tab tab = visitor().alsoVisiting(lms.origin())) {
            tab.go(lms.site.framing(lms.site.launching(lms.claims(student, match.slug(), null))));
            assertThat(textOf(tab, "Your score")).contains(HOSTILE, "0 of 100");
            Tab opened = tab.opening(() -> press(tab, "Open in a new tab"));
            opened.sees("h1", "Week").follow("Echo").sees("Print what you are given");
        }
        match.solve(lms.launch(lms.claims(student)).client(), problem, "main");
        String column = lms.gradebook.items().get(0).get("id").asText();
        awaitJobs(
                Duration.ofSeconds(1),
                () -> assertThat(lms.gradebook.gradeOf(student, column)).isEqualTo("100/100"));
        assertThat(lms.gradebook.items()).hasSize(1);
        settle();
    }

    @Test
    void aLaunchInATabGoesStraightInAndNoOtherPageCanBeFramed() {
        TestLms lms = linkedWithoutRoster(TestLms.Manner.MOODLE);
        TestLms stranger = unregistered(TestLms.Manner.MOODLE);
        Match match = room.contest().save();

        try (Tab tab = visitor().alsoVisiting(lms.origin()).alsoVisiting(stranger.origin())) {
            tab.go(lms.site.launching(lms.claims(LmsUser.student(), match.slug(), lms.addColumn())));
            tab.page().waitForURL("**/" + match.path());
            tab.sees("header", "Sign out");

            for (String framed : List.of(
                    lms.site.framing(server.resolve("/login").toString()),
                    stranger.site.framing(lms.site.launching(lms.claims(LmsUser.student()))))) {
                tab.page()
                        .waitForConsoleMessage(
                                new Page.WaitForConsoleMessageOptions()
                                        .setPredicate(message -> message.text().contains("frame-ancestors")),
                                () -> tab.go(framed));
                tab.forgive("frame-ancestors");
            }
        }
    }

    @Test
    void thePagesOfTheFrameMeetTheUsualStandard() {
        TestLms lms = unregistered(TestLms.Manner.MOODLE);
        try (Tab tab = tabOf(admin).alsoVisiting(lms.origin())) {
            tab.go("/admin/lms")
                    .at("form:has-text('Register by hand') [name=name]")
                    .fill(lms.name);
            tab.fill("Issuer", lms.issuer())
                    .fill("Client id", lms.clientId)
                    .fill("Deployment ids", TestLms.DEPLOYMENT + "\n")
                    .fill("Authorization URL", lms.origin() + "/auth")
                    .fill("Token URL", lms.origin() + "/token")
                    .fill("Key set URL", lms.origin() + "/keys")
                    .follow("Register");
            tab.go("/" + room.path() + "/lms").inspect("course-lms-none");
            room.contest().save();

            tab.go(lms.site.launching(lms.choosing(LmsUser.instructor())))
                    .sees("Set up Algorithms")
                    .inspect("lti-set-up");
            lms.link(admin, room);
            tab.follow("Go on")
                    .sees("Week 1")
                    .inspect("lti-choose")
                    .click("Cancel")
                    .sees("The links are saved");
            assertThat(lms.site.chosen.get(TestLms.SPEC + "lti-dl/claim/content_items"))
                    .isEmpty();
        }
    }

    @Test
    void campusSignInLinksARegisteredAccountAndApprovesATerminal() {
        Client registered = student();
        Reply code = anybody().post("device-codes", "").expect(201);
        provider().next(registered.username(), "preferred_username", registered.username());

        try (Tab tab = visitor().alsoVisiting(provider().origin())) {
            tab.go(code.field("url")).inspect("login-campus").follow("Sign in with your campus account");
            tab.sees("If you registered " + registered.username()).inspect("sign-ins");
            tab.fill("Password", Client.PASSWORD).follow("Link the accounts");
            tab.sees(code.field("user_code")).inspect("device").follow("Approve");
        }

        String token = anybody()
                .post("device-tokens", Client.json("device_code", code.field("device_code")))
                .field("token");
        assertThat(new Client(server, null, token).get("me").field("username")).isEqualTo(registered.username());
    }

    @Test
    void theAccountPageLinksTheCampus() {
        Client registered = student();
        provider().next("of-" + registered.username());

        try (Tab tab = tabOf(registered).alsoVisiting(provider().origin())) {
            tab.go("/account")
                    .follow("link your ways to sign in")
                    .follow("Link your campus account")
                    .sees("Both ways in lead to this account");
        }

        assertThat(provider().signIn(server, "of-" + registered.username()).username())
                .isEqualTo(registered.username());
    }
}
