package dev.umpire.web.account;

import dev.umpire.account.Accounts;
import dev.umpire.account.Caller;
import dev.umpire.account.PasswordProof;
import dev.umpire.account.Sessions;
import dev.umpire.platform.http.ClientAddresses;
import dev.umpire.web.Form;
import dev.umpire.web.Visit;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Signs a browser in: it has an account proved, opens a session for it, and sets the cookies. */
@Singleton
record BrowserSignIn(Accounts accounts, PasswordProof passwordProof, Sessions sessions, ClientAddresses addresses) {
    private static final Duration KEPT_SESSION = Duration.ofDays(30);

    /** Signs in with the password in the visit's form. */
    CompletableFuture<Caller> withPassword(Visit visit, String username) {
        boolean kept = visit.form().has("stay");
        PasswordProof.Origin origin =
                new PasswordProof.Origin(addresses.of(visit.context().request()), visit.browser());
        return passwordProof
                .prove(
                        username,
                        visit.form().text("password"),
                        origin,
                        account ->
                                sessions.open(account, kept ? KEPT_SESSION : Sessions.USUAL_LIFETIME, origin.browser()))
                .thenApply(session -> visit.startSession(session, kept));
    }

    /** Registers the account that the visit's form describes, and signs in to it. */
    CompletableFuture<Caller> register(Visit visit) {
        Form form = visit.form();
        Accounts.Registration wanted =
                new Accounts.Registration(form.text("username").strip(), form.newPassword(), form.text("name"));
        return accounts.register(Optional.empty(), addresses.of(visit.context().request()), wanted)
                .thenCompose(profile -> withPassword(visit, profile.username()));
    }
}
