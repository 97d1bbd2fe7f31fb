package dev.umpire.web.account;

import dev.umpire.account.Accounts;
import dev.umpire.account.Caller;
import dev.umpire.account.SignIn;
import dev.umpire.platform.http.ClientAddresses;
import dev.umpire.web.Form;
import dev.umpire.web.Visit;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Signs a browser in. */
@Singleton
final class Doorway {
    private static final Duration USUAL_SESSION = Duration.ofDays(1);
    private static final Duration KEPT_SESSION = Duration.ofDays(30);

    private final Accounts accounts;
    private final SignIn signIn;
    private final ClientAddresses addresses;

    Doorway(Accounts accounts, SignIn signIn, ClientAddresses addresses) {
        this.accounts = accounts;
        this.signIn = signIn;
        this.addresses = addresses;
    }

    /** With the password in the visit's form. */
    CompletableFuture<Caller> enter(Visit visit, String username) {
        boolean kept = visit.form().has("stay");
        SignIn.Origin origin = new SignIn.Origin(addresses.of(visit.context().request()), visit.browser());
        return signIn.newSession(username, visit.form().text("password"), origin, kept ? KEPT_SESSION : USUAL_SESSION)
                .thenApply(session -> {
                    visit.startSession(session, kept ? KEPT_SESSION : null);
                    return session.caller();
                });
    }

    /** Makes the account that the visit's form describes, and enters as it. */
    CompletableFuture<Caller> register(Visit visit) {
        Form form = visit.form();
        Accounts.Registration wanted =
                new Accounts.Registration(form.text("username").strip(), form.newPassword(), form.text("name"));
        return accounts.register(Optional.empty(), addresses.of(visit.context().request()), wanted)
                .thenCompose(profile -> enter(visit, profile.username()));
    }
}
