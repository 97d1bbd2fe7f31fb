package dev.umpire.account;

import dev.umpire.platform.Environment;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Transactions;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Proves an account by its password, with rate limits against guessing. {@link Sessions} and {@link Tokens} do the
 * rest.
 */
@Singleton
public record PasswordProof(
        Passwords passwords,
        Tokens tokens,
        SignInLimits limits,
        KnownBrowsers browsers,
        Environment environment,
        ExecutorService workers) {
    /**
     * Where a password is sent from.
     *
     * @param address as {@link dev.umpire.platform.http.ClientAddresses} gives it
     * @param browser the {@link Sessions.Session#browser} of an earlier session there, or empty
     */
    public record Origin(String address, String browser) {}

    /** A try at a password. The account is null if none has that username. */
    private record Claim(@Nullable Account account, SignInLimits.Try attempt) {}

    /**
     * Proves an account by its password, or fails with 401.
     *
     * @param grant opens a session or issues a token. It runs in a transaction during which the password cannot change.
     */
    public <T> CompletableFuture<T> prove(String username, String password, Origin origin, Function<Account, T> grant) {
        return proveToLink(username, password, origin, account -> {
            AccountSettings.from(environment).requirePasswordsFor(account);
            return grant.apply(account);
        });
    }

    /** Like {@link #prove}, also where passwords are off. Its caller must have another proof of the person. */
    public <T> CompletableFuture<T> proveToLink(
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

    /** Changes the caller's password, and revokes their other tokens and sessions. */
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
                    tokens.invalidateCache();
                    return account.profile();
                });
    }

    /** Checks the password and then runs {@code then}. The origin is null for a caller who is already signed in. */
    private <T> CompletableFuture<T> withPassword(
            String username, String password, @Nullable Origin origin, Refusal wrong, Function<Account, T> then) {
        if (!Account.isUsername(username)) {
            throw wrong;
        }
        // A password of an unacceptable length cannot be right, and a megabyte of it must not sit in the queue.
        String plausible = Passwords.isAcceptable(password) ? password : null;
        return CompletableFuture.supplyAsync(() -> Transactions.call(() -> claim(username, origin)), workers)
                .thenCompose(claim -> {
                    limits.admit(claim.attempt());
                    Account account = claim.account();
                    // An unknown name costs no hash. That leaks nothing: registration tells which are taken.
                    if (account == null || plausible == null) {
                        limits.countWrong(claim.attempt());
                        throw wrong;
                    }
                    return passwords.enqueue(() -> {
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
