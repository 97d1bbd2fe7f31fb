package dev.umpire.account;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.account.identity.Identities;
import dev.umpire.platform.Environment;
import dev.umpire.platform.Fields;
import dev.umpire.platform.RateLimit;
import dev.umpire.platform.RateLimits;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Registration, and what admins do to accounts. */
@Singleton
public final class Accounts {
    /** A request for an account; {@code name} defaults to the username. */
    public record Registration(
            @Nullable String username,
            @Nullable String password,
            @Nullable String name) {}

    /** A change to an account. A null field stays as it is. The username and name may be sent, but not changed. */
    public record AccountChange(
            @Nullable String role,
            @Nullable String password,
            @Nullable String username,
            @Nullable String name) {}

    private final Environment environment;
    private final Passwords passwords;
    private final Tokens tokens;
    private final InstantSource clock;
    private final RateLimit registrations;
    private final Event<AccountChanged> changes;

    Accounts(
            Environment environment,
            Passwords passwords,
            Tokens tokens,
            InstantSource clock,
            RateLimits limits,
            Event<AccountChanged> changes) {
        this.environment = environment;
        this.passwords = passwords;
        this.tokens = tokens;
        this.clock = clock;
        this.registrations = limits.create("registrations from this address", 2000, Duration.ofSeconds(1));
        this.changes = changes;
    }

    public boolean isRegistrationOpen() {
        return AccountSettings.from(environment).registrationOpen();
    }

    public boolean hasPassword(Caller caller) {
        return Transactions.call(() -> Account.<Account>findById(caller.accountId()))
                .hasPassword();
    }

    public CompletableFuture<Profile> register(Optional<Caller> caller, String address, Registration request) {
        if (caller.filter(Caller::isAdmin).isEmpty()) {
            if (!isRegistrationOpen()) {
                throw Refusal.forbidden("Registration is closed. "
                        + (AccountSettings.from(environment).passwordsForAll()
                                ? "Ask an admin to make your account."
                                : "Sign in through your campus or your LMS."));
            }
            registrations.take(address);
        }
        Profile profile = newStudent(request);
        String password = Passwords.acceptable(request.password());
        return passwords.enqueue(() -> {
            String hash = Passwords.hash(password);
            if (!Transactions.call(() -> Account.insert(profile, hash, clock.instant()))) {
                throw taken(profile.username());
            }
            return profile;
        });
    }

    private static Refusal taken(String username) {
        boolean waiting = Transactions.call(() -> Account.named(username))
                .filter(account -> account.fromRoster && !account.isClaimed())
                .isPresent();
        return Refusal.wrongState("The username " + Refusal.quote(username)
                + (waiting
                        ? " is taken by a student on a course's roster. If that is you, open your password link, or ask"
                                + " the course's staff for it: a second account would not get your grades."
                        : " is taken; upper and lower case count as the same. Choose another."));
    }

    private static Profile newStudent(Registration request) {
        String username = request.username();
        if (username == null || !Account.isUsername(username)) {
            throw Refusal.invalidField(
                    "username",
                    "must have from 1 to 64 characters: ASCII letters and digits, and after the"
                            + " first also . _ @ + -");
        }
        String name = Fields.line("name", requireNonNullElse(request.name(), ""), 200);
        return new Profile(username, name.isEmpty() ? username : name, Role.STUDENT);
    }

    /** Lists accounts. A {@code search} matches part of a username or name, or a whole role. */
    public Page<Profile> list(Caller caller, @Nullable String search, Paging paging) {
        caller.requireAdmin("list accounts");
        String text = Fields.line("search", requireNonNullElse(search, ""), 200);
        String query = """
                id > ?1 and (locate(lower(?2), lower(username)) > 0 or locate(lower(?2), lower(name)) > 0
                             or cast(role as String) = upper(?2)) order by id""";
        List<Account> rows = Transactions.call(() -> Account.<Account>find(query, paging.cursorOr(0), text)
                .range(0, paging.size())
                .list());
        return Page.of(rows, paging.size(), account -> account.id).map(Account::profile);
    }

    public Profile get(Caller caller, String username) {
        caller.requireAdmin("look at an account");
        return Transactions.call(() -> Account.existing(username).profile());
    }

    /** Changes an account's role or password. A new password revokes its tokens. */
    public Profile change(Caller caller, String username, AccountChange change) {
        caller.requireAdmin("change an account");
        Profile stored = get(caller, username);
        requireUnchanged("username", change.username(), stored.username());
        requireUnchanged("name", change.name(), stored.name());
        String label = change.role();
        Role role = label == null ? null : Role.parse(label);
        String hash = change.password() == null ? null : Passwords.hash(Passwords.acceptable(change.password()));
        if (role == null && hash == null) {
            throw Refusal.invalid("Send a role, a password or both.");
        }
        Profile changed = Transactions.call(() -> apply(username, role, hash));
        tokens.invalidateCache();
        if (role != null) {
            changes.fire(new AccountChanged(changed.username()));
        }
        return changed;
    }

    private static void requireUnchanged(String field, @Nullable String given, String stored) {
        if (given != null && !given.equals(stored)) {
            throw Refusal.invalidField(field, "is read-only. Leave it out, or send " + Refusal.quote(stored) + ".");
        }
    }

    private static Profile apply(String username, @Nullable Role role, @Nullable String hash) {
        // Lock the admins, so that two of them cannot demote each other at once.
        List<Account> admins = Account.find("role = ?1 order by id", Role.ADMIN)
                .withLock(LockModeType.PESSIMISTIC_WRITE)
                .list();
        Account account = Account.existing(username);
        if (role != null) {
            if (role != Role.ADMIN && admins.equals(List.of(account))) {
                throw Refusal.wrongState(account.username + " is the only admin. Make another one first.");
            }
            Account.update("role = ?1 where id = ?2", role, account.id);
            Identities.keepRole(account.id);
            if (role != account.role) {
                // Staff may hold a password link from when this was a student, and must not gain the new role.
                PasswordLink.delete("accountId", account.id);
            }
        }
        if (hash != null) {
            account.requireNotAnonymised();
            account.replacePassword(hash, null);
        }
        return new Profile(account.username, account.name, requireNonNullElse(role, account.role));
    }
}
