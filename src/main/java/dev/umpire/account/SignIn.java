package dev.umpire.account;

import dev.umpire.platform.RateLimit;
import dev.umpire.platform.RateLimits;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Transactions;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.time.Duration;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Everything that asks for a current password, and so must slow down guessing. */
@Singleton
public final class SignIn {
    /** A session just opened: the secret for its cookie, and whose it is. */
    public record Session(String secret, Caller caller) {}

    private final Passwords passwords;
    private final Tokens tokens;
    private final RateLimit checks;
    private final RateLimit failures;

    SignIn(Passwords passwords, Tokens tokens, RateLimits limits) {
        this.passwords = passwords;
        this.tokens = tokens;
        // Apart from the limit on requests, so that guessing at an account never slows the tokens that it has.
        this.checks = limits.create("sign-ins to this account", 30, Duration.ofSeconds(2));
        this.failures = limits.create("wrong passwords for this account", 10, Duration.ofSeconds(30));
    }

    public CompletableFuture<Tokens.IssuedToken> newToken(
            @Nullable String username, @Nullable String password, @Nullable String label) {
        if (username == null || password == null) {
            throw Refusal.invalid("Send both username and password.");
        }
        return granting(username, password, account -> tokens.issue(account.id, label));
    }

    public CompletableFuture<Session> newSession(String username, String password, Duration lifetime) {
        return granting(
                username,
                password,
                account -> new Session(
                        tokens.openSession(account.id, lifetime),
                        new Caller(account.id, 0, account.username, account.name, account.role)));
    }

    private <T> CompletableFuture<T> granting(String username, String password, Function<Account, T> grant) {
        Refusal wrong = Refusal.notSignedIn("The username or the password is wrong.");
        return withPassword(
                username,
                password,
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
        return withPassword(caller.username(), current, Refusal.forbidden("current_password is wrong."), account -> {
            String hash = Passwords.hash(accepted);
            Transactions.run(() -> account.replacePassword(hash, caller.tokenId()));
            tokens.forgetAll();
            return account.profile();
        });
    }

    private <T> CompletableFuture<T> withPassword(
            String username, String password, Refusal wrong, Function<Account, T> then) {
        if (!Account.isUsername(username)) {
            throw wrong;
        }
        String key = username.toLowerCase(Locale.ROOT);
        failures.check(key);
        checks.take(key);
        // It cannot be right, and a megabyte of password must not sit in the queue.
        if (!Passwords.isAcceptable(password)) {
            failures.take(key);
            throw wrong;
        }
        return passwords.inTurn(() -> {
            failures.check(key);
            // An unknown name is refused without a hash. Its timing hides nothing: registration tells which are taken.
            Optional<Account> account = Transactions.call(() -> Account.named(username))
                    .filter(found -> Passwords.matches(password, found.passwordHash));
            if (account.isEmpty()) {
                failures.take(key);
                throw wrong;
            }
            return then.apply(account.get());
        });
    }
}
