package dev.umpire.account;

import static dev.umpire.testing.Client.PASSWORD;
import static dev.umpire.testing.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.testing.AtOnce;
import dev.umpire.testing.Client;
import dev.umpire.testing.Reply;
import dev.umpire.testing.ServiceTest;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class AccountsTest extends ServiceTest {
    private Reply signIn(String username, String password) {
        return anybody().post("tokens", json("username", username, "password", password));
    }

    @Test
    void aRegisteredStudentSignsInAndNothingSecretIsStored() {
        String name = "Zoe." + newUsername();
        anybody()
                .post("users", json("username", name, "password", PASSWORD, "name", "Núñez, Zoë"))
                .expect(201);
        Client zoe = anybody().signIn(name.toUpperCase(Locale.ROOT), PASSWORD);
        assertThat(zoe.get("me").text()).isEqualTo(json("username", name, "name", "Núñez, Zoë", "role", "student"));
        assertThat(sql(
                        "select a::text || t::text from accounts a join tokens t on t.account_id = a.id where username = ?",
                        name))
                .singleElement()
                .asString()
                .doesNotContain(PASSWORD, zoe.token());
    }

    @Test
    void aUsernameIsGivenOnceIgnoringCase() {
        String name = newUsername();
        List<Integer> statuses = AtOnce.run(
                4,
                i -> anybody()
                        .post(
                                "users",
                                json(
                                        "username",
                                        i % 2 == 0 ? name : name.toUpperCase(Locale.ROOT),
                                        "password",
                                        PASSWORD))
                        .status());
        assertThat(statuses).containsExactlyInAnyOrder(201, 409, 409, 409);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"username": "ann", "password": "1234567"}                     | password must have from 8
            {"username": "ann"}                                            | password must have from 8
            {"password": "12345678"}                                       | username must have
            {"username": "a/b", "password": "12345678"}                    | username must have
            {"username": "a\\u0000", "password": "12345678"}               | username must have
            {"username": "ann", "password": "12345678", "name": "\\u0000x"} | name must be one line
            """)
    void aBadRegistrationNamesTheField(String body, String detail) {
        assertThat(anybody().post("users", body).refusal(422)).contains(detail);
    }

    @Test
    void everyCharacterOfALongPasswordCounts() {
        String name = newUsername();
        String start = "é".repeat(100);
        anybody().post("users", json("username", name, "password", start + "a")).expect(201);
        signIn(name, start + "b").refusal(401);
        signIn(name, "e\u0301".repeat(100) + "a").expect(201);
    }

    @Test
    void aRevokedTokenStopsWorkingAtOnce() {
        Client first = student();
        Client second = first.signIn(first.username(), PASSWORD);
        String firstId = first.get("tokens").each("id").get(0);
        student().delete("tokens/" + firstId).refusal(404);
        second.delete("tokens/" + firstId).expect(204);
        assertThat(first.get("me").refusal(401)).contains("revoked");
        first.signIn(first.username(), PASSWORD);
        second.delete("tokens/current").expect(204);
        second.get("me").refusal(401);
    }

    @Test
    void aNewPasswordRevokesTheOtherTokens() {
        Client here = student();
        Client elsewhere = here.signIn(here.username(), PASSWORD);
        elsewhere.get("me").expect(200);
        here.send("PUT", "me/password", json("current_password", "a wrong guess", "password", "the new one"))
                .refusal(403);
        here.send("PUT", "me/password", json("current_password", PASSWORD, "password", "the new one"))
                .expect(200);
        elsewhere.get("me").refusal(401);
        here.get("me").expect(200);
        signIn(here.username(), PASSWORD).refusal(401);
        signIn(here.username(), "the new one").expect(201);
    }

    @Test
    void onlyAnAdminChangesAccounts() {
        Client admin = anybody().signIn("admin", PASSWORD);
        Client user = student();
        String path = "users/" + user.username();
        user.send("PATCH", path, json("role", "admin")).refusal(403);
        user.get("users").refusal(403);
        admin.send("PATCH", path, json("role", "king")).refusal(422);
        admin.send("PATCH", "users/nobody", json("role", "admin")).refusal(404);
        admin.send("PATCH", path, json("role", "instructor")).expect(200);
        assertThat(user.get("me").field("role")).isEqualTo("instructor");
        assertThat(admin.get("users?limit=1").each("username")).containsExactly("admin");

        admin.send("PATCH", path, json("password", "set by an admin")).expect(200);
        user.get("me").refusal(401);
        signIn(user.username(), "set by an admin").expect(201);
    }

    @Test
    void guessingIsSlowedAndLeavesTokensAlone() {
        Client victim = student();
        for (int guess = 0; guess < 10; guess++) {
            signIn(victim.username(), "x".repeat(guess * guess * guess * 100)).refusal(401);
        }
        Reply refused = signIn(victim.username().toUpperCase(Locale.ROOT), PASSWORD);
        refused.refusal(429);
        victim.get("me").expect(200);
        student().get("me").expect(200);
        clock.advance(Duration.ofSeconds(Long.parseLong(refused.header("Retry-After"))));
        signIn(victim.username(), PASSWORD).expect(201);
    }

    @Test
    void aNameMayBeSentBackButNotChanged() {
        Client admin = signedIn(Role.ADMIN);
        Client user = student();
        String path = "users/" + user.username();
        for (String field : List.of("name", "username")) {
            assertThat(admin.send("PATCH", path, json("role", "instructor", field, "Fay"))
                            .refusal(422))
                    .contains(field + " is read-only");
        }
        assertThat(user.get("me").field("role")).isEqualTo("student");
        admin.send("PATCH", path, user.get("me").text()).expect(200);
    }
}
