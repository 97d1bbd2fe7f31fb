package dev.umpire.account;

import dev.umpire.platform.Refusal;
import dev.umpire.platform.Transactions;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.time.Duration;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Everything that asks for a current password, and so must slow down guessing. */
@Singleton
public final class SignIn {
    /**
     * A session just opened.
     *
     * @param secret for the session's cookie
     * @param browser for the cookie by which the browser is known at its next sign-in
     */
    public record Session(String secret, String browser, Caller caller) {}

    /**
     * Where a password is sent from.
     *
     * @param address as {@link dev.umpire.platform.http.ClientAddresses} gives it
     * @param browser what {@link Session#browser} gave it earlier; empty if it has nothing
     */
    public record Origin(String address, String browser) {}

    /** The account that a password is sent for; null when there is none of that name. */
    private record Claim(@Nullable Account account, SignInLimits.Try attempt) {}

    private final Passwords passwords;
    private final Tokens tokens;
    private final SignInLimits limits;
    private final SignInBrowsers browsers;
    private final ExecutorService workers;

    SignIn(Passwords passwords, Tokens tokens, SignInLimits limits, SignInBrowsers browsers, ExecutorService workers) {
        this.passwords = passwords;
        this.tokens = tokens;
        this.limits = limits;
        this.browsers = browsers;
        this.workers = workers;
    }

    public CompletableFuture<Tokens.IssuedToken> newToken(
            @Nullable String username, @Nullable String password, @Nullable String label, String address) {
        if (username == null || password == null) {
            throw Refusal.invalid("Send both username and password.");
        }
        return granting(username, password, new Origin(address, ""), account -> tokens.issue(account.id, label));
    }

    public CompletableFuture<Session> newSession(String username, String password, Origin origin, Duration lifetime) {
        return granting(
                username,
                password,
                origin,
                account -> new Session(
                        tokens.openSession(account.id, lifetime),
                        browsers.remember(account.id, origin.browser()),
                        new Caller(account.id, 0, account.username, account.name, account.role)));
    }

    private <T> CompletableFuture<T> granting(
            String username, String password, Origin origin, Function<Account, T> grant) {
        Refusal wrong = Refusal.notSignedIn("The username or the password is wrong.");
        return withPassword(
                username,
                password,
                origin,
                wrong,
                account -> Transactions.call(() -> {
                    // A change of password revokes all tokens, including one whose sign-in was under way.
                    Account locked = Account.findById(account.id, LockModeType.PESSIMISTIC_READ);
                    if (!Objects.equals(locked.passwordHash, account.passwordHash)) {
                        throw wrong;
                    }
                    return grant.apply(account);
                }));
    }

    /** Revokes the caller's other tokens and sessions too. */
    public CompletableFuture<Profile> changePassword(
            Caller caller, @Nullable String current, @Nullable String replacement) {
        if (current == null) {
            throw Refusal.invalid("Send current_password beside the new password.");
        }
        String accepted = Passwords.acceptable(replacement);
        return withPassword(
                caller.username(), current, null, Refusal.ofField(403, "current_password", "is wrong."), account -> {
                    String hash = Passwords.hash(accepted);
                    Transactions.run(() -> account.replacePassword(hash, caller.tokenId()));
                    tokens.forgetAll();
                    return account.profile();
                });
    }

    /** The origin is null for a caller who is signed in to that account. */
    private <T> CompletableFuture<T> withPassword(
            String username, String password, @Nullable Origin origin, Refusal wrong, Function<Account, T> then) {
        if (!Account.isUsername(username)) {
            throw wrong;
        }
        // It cannot be right, and a megabyte of password must not sit in a queue.
        String plausible = Passwords.isAcceptable(password) ? password : null;
        return CompletableFuture.supplyAsync(() -> Transactions.call(() -> claim(username, origin)), workers)
                .thenCompose(claim -> {
                    limits.admit(claim.attempt());
                    Account account = claim.account();
                    // An unknown name is refused without a hash. Its timing hides nothing: registration tells which are
                    // taken.
                    if (account == null || plausible == null) {
                        limits.countWrong(claim.attempt());
                        throw wrong;
                    }
                    return passwords.inTurn(() -> {
                        limits.check(claim.attempt());
                        if (!Passwords.matches(plausible, account.passwordHash)) {
                            limits.countWrong(claim.attempt());
                            throw wrong;
                        }
                        return then.apply(account);
                    });
                });
    }

    private Claim claim(String username, @Nullable Origin origin) {
        Account account = Account.named(username).orElse(null);
        String target = username.toLowerCase(Locale.ROOT) + " " + (account == null ? "" : account.passwordHash);
        if (origin == null) {
            return new Claim(account, new SignInLimits.Try(target, "signed in", true));
        }
        boolean known = account != null && browsers.knows(account.id, origin.browser());
        return new Claim(account, new SignInLimits.Try(target, known ? origin.browser() : origin.address(), known));
    }
}
