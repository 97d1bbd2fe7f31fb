package dev.umpire.account;

import static dev.umpire.testing.Client.PASSWORD;
import static dev.umpire.testing.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.testing.Client;
import dev.umpire.testing.Reply;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.Surfer;
import io.quarkus.test.junit.QuarkusTest;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;

/** The tests' server trusts loopback as its proxy, so a header says where each request comes from. */
@QuarkusTest
class PasswordGuessingTest extends ServiceTest {
    private static final String CAMPUS = "192.0.2.1";
    private static final String HOME = "198.51.100.1";

    /** Too short to be anybody's, so it takes no hashing. */
    private static final String WRONG = "guess";

    private Reply signIn(String address, String username, String password) {
        return anybody()
                .send(
                        "POST",
                        "tokens",
                        BodyPublishers.ofString(json("username", username, "password", password)),
                        "Content-Type",
                        "application/json",
                        "X-Forwarded-For",
                        address);
    }

    private Reply signInOnCampus(String cookies, Client account, String password) {
        return anybody()
                .send(
                        "POST",
                        "/login",
                        BodyPublishers.ofString(Surfer.form("username", account.username(), "password", password)),
                        "Cookie",
                        "umpire_proof=" + "p".repeat(32) + "; " + cookies,
                        "X-Forwarded-For",
                        CAMPUS);
    }

    /** The cookies that a browser still has after it has signed in, and its session has ended. */
    private String browserOf(Client account) {
        return signInOnCampus("", account, PASSWORD).expect(303).response().headers().allValues("Set-Cookie").stream()
                .map(cookie -> StringUtils.substringBefore(cookie, ";"))
                .filter(cookie -> !cookie.startsWith("umpire_session=") && !cookie.startsWith("umpire_proof="))
                .collect(Collectors.joining("; "));
    }

    private void guessUntilRefused(String address, Client victim) {
        for (int guess = 0; guess < 10; guess++) {
            signIn(address, victim.username(), WRONG).refusal(401);
        }
        signIn(address, victim.username(), PASSWORD).refusal(429);
    }

    @Test
    void anotherAddressAndTheRestOfTheCampusStillSignIn() {
        Client victim = student();
        guessUntilRefused(CAMPUS, victim);
        for (int more = 0; more < 40; more++) {
            signIn(CAMPUS, victim.username(), WRONG).refusal(429);
        }
        signIn(HOME, victim.username(), PASSWORD).expect(201);
        signIn(CAMPUS, student().username(), PASSWORD).expect(201);
        signIn(CAMPUS, victim.username(), PASSWORD).refusal(429);
    }

    @Test
    void aKnownBrowserSignsInFromTheGuessersAddress() {
        Client victim = student();
        String own = browserOf(victim);
        String guessers = browserOf(student());
        guessUntilRefused(CAMPUS, victim);

        signInOnCampus(guessers, victim, PASSWORD).expect(429);
        signInOnCampus(own, victim, PASSWORD).expect(303);
    }

    @Test
    void guessingInAKnownBrowserIsSlowedToo() {
        Client victim = student();
        String shared = browserOf(victim);
        for (int guess = 0; guess < 10; guess++) {
            assertThat(signInOnCampus(shared, victim, WRONG).status()).isNotIn(303, 429);
        }
        signInOnCampus(shared, victim, PASSWORD).expect(429);
        signIn(HOME, victim.username(), PASSWORD).expect(201);
    }

    @Test
    void aNewPasswordCanBeSetAndUsedAtOnce() {
        Client victim = student();
        guessUntilRefused(CAMPUS, victim);
        victim.send("PUT", "me/password", json("current_password", PASSWORD, "password", "a better password"))
                .expect(200);
        signIn(CAMPUS, victim.username(), "a better password").expect(201);
    }

    @Test
    void guessingFromManyAddressesGetsOneTryEachAndShutsNobodyOut() {
        Client victim = student();
        for (int host = 1; host <= 5; host++) {
            guessUntilRefused("203.0.113." + host, victim);
        }
        signIn("203.0.113.6", victim.username(), WRONG).refusal(401);
        signIn("203.0.113.6", victim.username(), WRONG).refusal(429);
        signIn(HOME, victim.username(), PASSWORD).expect(201);
    }

    @Test
    void guessingAtManyAccountsGetsOneTryEachAndShutsNobodyOut() {
        String address = "192.0.2.2";
        for (int name = 0; name < 300; name++) {
            signIn(address, "nobody" + name, WRONG).refusal(401);
        }
        signIn(address, "nobody0", WRONG).refusal(429);
        signIn(address, student().username(), PASSWORD).expect(201);
    }
}
