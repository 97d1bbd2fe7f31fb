package dev.umpire.account;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.umpire.platform.Refusal;
import dev.umpire.platform.Transactions;
import dev.umpire.testing.ServiceTest;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import jakarta.transaction.TransactionalException;
import java.net.http.HttpRequest.BodyPublishers;
import java.time.Duration;
import org.junit.jupiter.api.Test;

@QuarkusTest
class OpeningSessionsTest extends ServiceTest {
    private static final Duration DAY = Duration.ofDays(1);

    @Inject
    Sessions sessions;

    private Sessions.Session openFor(String username) {
        return Transactions.call(() -> sessions.open(Account.existing(username), DAY, ""));
    }

    @Test
    void anAccountWithoutAPasswordCanHaveASession() {
        String username = student().username();
        Transactions.run(() -> Account.existing(username).replacePassword(null, null));

        String cookie = "umpire_session=" + openFor(username).secret();

        assertThat(anybody()
                        .send("GET", "/account", BodyPublishers.noBody(), "Cookie", cookie)
                        .expect(200)
                        .text())
                .contains(username);
    }

    @Test
    void anAnonymisedAccountGetsNoSession() {
        String left = signedIn(Role.ADMIN)
                .post("users/" + student().username() + "/anonymise", "")
                .field("username");

        assertThatThrownBy(() -> openFor(left)).isInstanceOf(Refusal.class).hasMessageContaining("was anonymised");
    }

    @Test
    void aSessionOpensOnlyInTheTransactionOfItsProof() {
        String username = student().username();
        Account account = Transactions.call(() -> Account.existing(username));

        assertThatThrownBy(() -> sessions.open(account, DAY, "")).isInstanceOf(TransactionalException.class);
    }
}
