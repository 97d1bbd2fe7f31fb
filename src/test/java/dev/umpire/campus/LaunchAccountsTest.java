package dev.umpire.campus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.Reply;
import dev.umpire.testing.campus.CampusTest;
import dev.umpire.testing.campus.LmsUser;
import dev.umpire.testing.campus.PlainBrowser;
import dev.umpire.testing.campus.TestLms;
import io.quarkus.test.junit.QuarkusTest;
import java.util.Locale;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which account a launch leads to, and how it is linked to another. */
@QuarkusTest
class LaunchAccountsTest extends CampusTest {
    private TestLms lms;

    @BeforeEach
    void linkCanvas() {
        lms = linkedWithoutRoster(TestLms.Manner.CANVAS);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void onePersonByLtiAndOidcIsOneAccount(boolean launchesFirst) {
        LmsUser user = LmsUser.student();
        Supplier<PlainBrowser> launch = () -> lms.launch(lms.claims(user));
        Supplier<PlainBrowser> campus = () -> provider()
                .signIn(server, user.id(), "email", user.email().toUpperCase(Locale.ROOT), "email_verified", true);

        String first = (launchesFirst ? launch : campus).get().username();

        assertThat((launchesFirst ? campus : launch).get().username()).isEqualTo(first);
        assertThat(roster("username")).containsExactly(first);
    }

    @Test
    void withoutAnEmailTheTwoAreLinkedByProvingBoth() {
        LmsUser user = LmsUser.student();
        String campus = provider()
                .signIn(server, user.id(), "preferred_username", user.login())
                .username();
        PlainBrowser browser = lms.launch(lms.claims(user.anonymous()));

        provider().next(user.id(), "preferred_username", user.login());
        browser.submit(browser.get("/account/sign-ins"), "Link your campus account")
                .expect(200);

        assertThat(lms.launch(lms.claims(user.anonymous())).username()).isEqualTo(campus);
        assertThat(roster("username")).containsExactly(campus);
    }

    @Test
    void aLaunchCannotAddAWayInToAnAccountThatHasMore() {
        LmsUser user = LmsUser.student();
        provider();
        Classroom other = classroom();
        other.instructor()
                .send("PUT", other.path() + "/staff/" + user.email(), "")
                .expect(200);
        PlainBrowser launched = lms.launch(lms.claims(user));

        provider().next("stranger-" + user.id(), "preferred_username", "stranger-" + user.login());
        launched.submit(launched.get("/account/sign-ins"), "Link your campus account")
                .expect(200);

        assertThat(launched.username()).isEqualTo("stranger-" + user.login());
        launched.client().get(other.path()).refusal(404);
    }

    @Test
    void aLaunchClaimsItsCoursesRosterAccountByTheStudentId() {
        LmsUser user = LmsUser.student();
        String login = newUsername();
        room.roster("username,student id\n" + login + "," + user.studentId() + "\n")
                .expect(200);

        assertThat(lms.launch(lms.claims(user)).username()).isEqualTo(login);
        assertThat(roster("username")).containsExactly(login);
    }

    @Test
    void aRegisteredStudentKeepsTheSeatAndLinksByPassword() {
        Client registered = student();
        LmsUser user = LmsUser.student();
        room.roster("username,email\n" + registered.username() + "," + user.email() + "\n")
                .expect(200);
        PlainBrowser browser = browser();

        Reply page = lms.launch(browser, lms.claims(user)).expect(200);

        assertThat(browser.username()).isNotEqualTo(registered.username());
        assertThat(roster("username")).containsExactly(registered.username());
        assertThat(browser.submit(
                                page,
                                "Link the accounts",
                                "username",
                                registered.username(),
                                "password",
                                Client.PASSWORD)
                        .response()
                        .uri()
                        .getPath())
                .isEqualTo("/" + room.path());
        assertThat(lms.launch(lms.claims(user)).username()).isEqualTo(registered.username());
    }

    @Test
    void anEmailIsKeptWhenTheLmsLeavesItOutLater() {
        LmsUser user = LmsUser.student();
        String launched = lms.launch(lms.claims(user)).username();

        lms.launch(lms.claims(user.anonymous()));

        assertThat(provider()
                        .signIn(server, user.id(), "email", user.email(), "email_verified", true)
                        .username())
                .isEqualTo(launched);
    }

    @Test
    void aPasswordThatStaffMayHaveSetGainsNothingFromALaunch() {
        LmsUser user = LmsUser.student();
        setPasswordByLink(room.roster("username,email\n" + user.login() + "," + user.email() + "\n"));
        Classroom other = classroom();
        TestLms second = unregistered(TestLms.Manner.MOODLE).register(admin).link(admin, other);

        lms.launch(browser(), lms.claims(user)).expect(200);
        second.launch(second.claims(user.as("Instructor")))
                .get("/" + other.path() + "/gradebook")
                .expect(200);

        anybody().signIn(user.login(), Client.PASSWORD).get(other.path()).refusal(404);
        assertThat(roster("username")).containsExactly(user.login());

        Client campus = provider()
                .signIn(server, user.id(), "email", user.email(), "email_verified", true)
                .client();

        assertThat(campus.username()).isEqualTo(user.login());
        assertThat(lms.launch(lms.claims(user)).username()).isEqualTo(user.login());
        campus.get(other.path() + "/gradebook").expect(200);
        anybody()
                .post("tokens", Client.json("username", user.login(), "password", Client.PASSWORD))
                .refusal(401);
    }

    @Test
    void aLinkFromALaunchDoesNotStrandTheInstructorRole() {
        LmsUser user = LmsUser.instructor().anonymous();
        PlainBrowser browser = lms.launch(lms.claims(user));
        String own = browser.username();
        admin.send("PATCH", "users/" + own, Client.json("role", "instructor")).expect(200);

        Reply refused = browser.linkTo(student());

        assertThat(refused.expect(409).text()).contains("has the role instructor");
        assertThat(lms.launch(lms.claims(user)).username()).isEqualTo(own);
    }

    @Test
    void anAccountWithOnlyTheLmsTakesItsOtherCoursesAlongToALink() {
        LmsUser user = LmsUser.student();
        PlainBrowser browser = lms.launch(lms.claims(user));
        Client launched = browser.client();
        Classroom plain = classroom().enrol(launched);
        String problem = publish(smallPackage());
        plain.contest(problem).save().solve(launched, problem, "main");
        Client registered = student();

        browser.linkTo(registered).expect(200);

        assertThat(registered
                        .get(plain.path() + "/grades/" + registered.username())
                        .field("total"))
                .isEqualTo("100");
    }
}
