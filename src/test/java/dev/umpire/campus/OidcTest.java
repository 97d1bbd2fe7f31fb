package dev.umpire.campus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.Match;
import dev.umpire.testing.Reply;
import dev.umpire.testing.campus.CampusTest;
import dev.umpire.testing.campus.PlainBrowser;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

@QuarkusTest
class OidcTest extends CampusTest {
    private static final String LOGIN = "preferred_username";

    private final String login = newUsername();
    private final String email = login + "@example.edu";

    private PlainBrowser signIn(Object... claims) {
        return provider().signIn(server, "sub-" + login, claims);
    }

    private Reply trySignIn(PlainBrowser browser, Object... claims) {
        provider().next("sub-" + login, claims);
        return browser.follow(browser.get("/login/oidc"));
    }

    private Reply importRoster(String csv) {
        return room.roster("", csv.getBytes(UTF_8)).expect(200);
    }

    @Test
    void withNothingConfiguredThereIsNoCampusSignIn() {
        assertThat(browser().get("/login").expect(200).text()).doesNotContain("/login/oidc");
        browser().get("/login/oidc").expect(404);
        assertThat(anybody().get("sign-in-methods").field("oidc")).isEqualTo("false");
        room.instructor().send("PUT", room.path() + "/staff/nobody-yet", "").refusal(404);
    }

    @Test
    void theRequestUsesPkceAndThePublicAddress() {
        provider().set("UMPIRE_PUBLIC_URL", "https://Judge.example.edu/");

        Map<String, String> asked =
                PlainBrowser.decoded(browser().get("/login/oidc").expect(303).header("Location"));

        assertThat(asked)
                .containsEntry("response_type", "code")
                .containsEntry("code_challenge_method", "S256")
                .containsEntry("redirect_uri", "https://judge.example.edu/login/oidc/callback")
                .containsKeys("state", "nonce", "code_challenge");
        assertThat(browser().get("/account").header("Location"))
                .isEqualTo("https://judge.example.edu/login?next=%2Faccount");
        assertThat(room.instructor().post(room.path() + "/join-links", "").field("url"))
                .startsWith("https://judge.example.edu/join/");
    }

    @Test
    void anIdentityIsItsSubjectAndNotItsLogin() {
        assertThat(signIn(LOGIN, login).username()).isEqualTo(login);
        assertThat(provider().signIn(server, "newcomer-" + login, LOGIN, login).username())
                .isEqualTo(login + "-2");
        assertThat(signIn(LOGIN, "renamed-" + login).username()).isEqualTo(login);
    }

    @Test
    void aLoginClaimsTheRostersAccountAndEndsItsLink() {
        String link = importRoster("username,name\n" + login + ",Zoe\n")
                .json()
                .at("/join_links/0/url")
                .asText();

        Client student = signIn(LOGIN, login.toUpperCase(Locale.ROOT)).client();

        assertThat(student.username()).isEqualTo(login);
        assertThat(student.get(room.path()).field("role")).isEqualTo("student");
        assertThat(roster("campus")).containsExactly("true");
        browser().get(link).expect(404);
        room.instructor().post("users/" + login + "/password-link", "").refusal(403);
    }

    @Test
    void onlyAVerifiedEmailClaims() {
        importRoster("email,name\n" + email + ",Zoe\n");

        assertThat(provider()
                        .signIn(server, "other-" + login, "email", email, "email_verified", false)
                        .username())
                .isNotEqualTo(login);
        assertThat(provider().signIn(server, "third-" + login, "email", email).username())
                .isNotEqualTo(login);
        assertThat(signIn("email", email, "email_verified", true).username()).isEqualTo(login);
    }

    @Test
    void claimingEndsAPasswordThatStaffMayHaveSet() {
        setPasswordByLink(importRoster("username\n" + login + "\n"));
        Client holder = anybody().signIn(login, Client.PASSWORD);

        assertThat(signIn(LOGIN, login).username()).isEqualTo(login);

        holder.get("me").refusal(401);
        anybody()
                .post("tokens", Client.json("username", login, "password", Client.PASSWORD))
                .refusal(401);
    }

    @Test
    void aRegisteredAccountIsNeverClaimedButCanBeLinkedByItsPassword() {
        Client registered = anybody().register(login);
        importRoster("username,name\n" + login + ",Zoe\n");
        Match match = room.contest(publish(smallPackage())).save();
        PlainBrowser browser = signIn(LOGIN, login);
        Client campus = browser.client();
        assertThat(campus.username()).isEqualTo(login + "-2");
        match.solve(campus, match.settings().at("/problems/0").asText(), "main");
        registered.get(room.path()).refusal(404);

        Reply page = browser.get("/account/sign-ins");
        browser.submit(page, "Link the accounts", "username", login, "password", "not the password")
                .expect(403);
        browser.submit(page, "Link the accounts", "username", login, "password", Client.PASSWORD)
                .expect(200);

        assertThat(browser.username()).isEqualTo(login);
        assertThat(signIn(LOGIN, login).username()).isEqualTo(login);
        assertThat(registered.get(room.path() + "/grades/" + login).field("total"))
                .isEqualTo("100");
        assertThat(roster("username")).containsExactly(login);
        campus.get("me").refusal(401);
    }

    @Test
    void somebodyWithAPasswordLinksTheCampusAndGetsTheirSeat() {
        Client registered = student();
        importRoster("username\n" + login + "\n");
        PlainBrowser browser = browser();
        browser.submit(
                browser.get("/login"), "Password", "username", registered.username(), "password", Client.PASSWORD);

        provider().next("sub-" + login, LOGIN, login);
        browser.submit(browser.get("/account/sign-ins"), "Link your campus account")
                .expect(200);

        assertThat(signIn(LOGIN, login).username()).isEqualTo(registered.username());
        assertThat(roster("username")).containsExactly(registered.username());
        anybody().signIn(registered.username(), Client.PASSWORD);
    }

    @Test
    void staffCannotClaimAnAccountOfOtherCoursesByEditingItsEmail() {
        importRoster("username\n" + login + "\n");
        Classroom other = classroom();
        other.instructor().send("PUT", other.path() + "/staff/" + login, "").expect(200);
        room.instructor()
                .send("PUT", room.path() + "/roster/" + login, Client.json("email", "friend-" + email))
                .expect(200);

        assertThat(provider()
                        .signIn(server, "friend-" + login, "email", "friend-" + email, "email_verified", true)
                        .username())
                .isNotEqualTo(login);
        assertThat(signIn(LOGIN, login).username()).isEqualTo(login);
    }

    @Test
    void aLaterRosterSeatsTheCampusAccountOrItsNextSignInDoes() {
        Client zoe = signIn(LOGIN, login, "name", "Zoe Nunez").client();

        assertThat(importRoster("username,name\n" + login + ",Zoe Nunez\n")
                        .json()
                        .get("join_links"))
                .isEmpty();
        Classroom other = classroom();
        other.roster("", ("username,name\n" + login + ",Z. Married\n").getBytes(UTF_8))
                .expect(200);

        zoe.get(room.path()).expect(200);
        zoe.get(other.path()).refusal(404);
        signIn(LOGIN, login);
        zoe.get(other.path()).expect(200);
    }

    @Test
    void anAssistantIsNamedBeforeTheirFirstSignIn() {
        provider();
        Client squatter = anybody().register(login);
        room.instructor()
                .send("PUT", room.path() + "/staff/" + login, "{\"campus\": true}")
                .expect(200);
        room.instructor()
                .send("PUT", room.path() + "/staff/second-" + email, "")
                .expect(200);
        room.instructor().send("PUT", room.path() + "/staff/mistyped", "").refusal(404);

        squatter.get(room.path()).refusal(404);
        assertThat(signIn(LOGIN, login).client().get(room.path()).field("role")).isEqualTo("assistant");
        assertThat(provider()
                        .signIn(server, "second-" + login, "email", "second-" + email, "email_verified", true)
                        .client()
                        .get(room.path())
                        .field("role"))
                .isEqualTo("assistant");
    }

    @Test
    void domainsRestrictWhoSignsInAndShortenLogins() {
        provider().set("UMPIRE_OIDC_DOMAINS", "example.edu, cs.example.edu");
        importRoster("username\n" + login + "\n");
        PlainBrowser stranger = browser();

        assertThat(trySignIn(stranger, LOGIN, login + "@notexample.edu", "email", email)
                        .expect(403)
                        .text())
                .contains("at example.edu or");
        assertThat(stranger.hasSession()).isFalse();
        assertThat(provider()
                        .signIn(server, "cs-" + login, LOGIN, login + "@cs.example.edu")
                        .username())
                .isNotEqualTo(login);
        assertThat(signIn(LOGIN, email).username()).isEqualTo(login);
    }

    @Test
    void aClaimGivesTheInstructorRoleAndTakesBackOnlyThat() {
        provider().set("UMPIRE_OIDC_INSTRUCTOR_CLAIM", "realm.roles=faculty;lecturers");
        Client person = signIn(LOGIN, login, "realm", Map.of("roles", List.of("staff", "lecturers")))
                .client();
        assertThat(person.get("me").field("role")).isEqualTo("instructor");

        signIn(LOGIN, login, "realm", Map.of("roles", List.of("faculty-alumni")));
        assertThat(person.get("me").field("role")).isEqualTo("student");

        admin.send("PATCH", "users/" + login, Client.json("role", "instructor")).expect(200);
        signIn(LOGIN, login);
        assertThat(person.get("me").field("role")).isEqualTo("instructor");
    }

    @Test
    void passwordsCanBeOffForAllButAdmins() {
        Client registered = student();
        provider().set("UMPIRE_PASSWORDS", "admins");

        assertThat(anybody()
                        .post("tokens", Client.json("username", registered.username(), "password", Client.PASSWORD))
                        .refusal(403))
                .contains("Only admins");
        anybody()
                .post("users", Client.json("username", login, "password", Client.PASSWORD))
                .refusal(403);
        anybody().signIn(admin.username(), Client.PASSWORD);
        admin.post("users/" + registered.username() + "/password-link", "").refusal(403);
        assertThat(importRoster("username\n" + login + "\n").json().get("join_links"))
                .isEmpty();
        assertThat(signIn(LOGIN, login).username()).isEqualTo(login);
    }

    static Stream<Arguments> wrongClaims() {
        long now = Instant.now().getEpochSecond();
        return Stream.of(
                Arguments.of("iss", "https://elsewhere.example", "issuer"),
                Arguments.of("aud", "another-client", "audience"),
                Arguments.of("nonce", "another", "nonce"),
                Arguments.of("iat", now - 1200, "issued over 10 minutes ago"));
    }

    @ParameterizedTest
    @MethodSource("wrongClaims")
    void aWrongTokenOpensNoSession(String claim, Object value, String cause) {
        PlainBrowser browser = browser();

        assertThat(trySignIn(browser, LOGIN, login, claim, value).expect(403).text())
                .contains(cause);
        assertThat(browser.hasSession()).isFalse();
        assertThat(admin.get("users?search=" + login).each("username")).isEmpty();
    }

    @Test
    void anAnswerWorksOnceAndOnlyInTheBrowserThatAsked() {
        provider().next("sub-" + login, LOGIN, login);
        PlainBrowser own = browser();
        String callback = own.get(own.get("/login/oidc?next=/problems").header("Location"))
                .header("Location");
        PlainBrowser other = browser();

        other.get(callback).expect(403);
        assertThat(other.hasSession()).isFalse();
        assertThat(own.get(callback).header("Location")).isEqualTo("/problems");
        assertThat(own.get(callback).expect(403).text()).contains("has been used");
    }

    @Test
    void aProviderThatIsDownGivesAPageAndEndsNoSession() {
        PlainBrowser signedIn = signIn(LOGIN, login);
        provider().goDown();

        assertThat(browser().get("/login/oidc").expect(503).text())
                .contains("Campus sign-in is not available", "cannot be reached");
        assertThat(signedIn.username()).isEqualTo(login);
    }

    @Test
    void anonymisingErasesTheIdentity() {
        signIn(LOGIN, login, "email", email, "email_verified", true);

        String left =
                admin.post("users/" + login + "/anonymise", "").expect(200).field("username");

        assertThat(sql("select 1 from identities where subject = ?", "sub-" + login))
                .isEmpty();
        assertThat(signIn(LOGIN, login).username()).isNotEqualTo(left);
    }
}
