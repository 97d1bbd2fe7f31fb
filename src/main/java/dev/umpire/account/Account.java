package dev.umpire.account;

import dev.umpire.platform.Queries;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Sql;
import dev.umpire.platform.Transactions;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import org.hibernate.annotations.DynamicUpdate;
import org.jspecify.annotations.Nullable;

/** Somebody who can sign in. */
@Entity
@Table(name = "accounts")
@DynamicUpdate
public class Account extends PanacheEntityBase {
    private static final Pattern USERNAME = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._@+-]{0,63}");

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    public long id;

    /** The username as it was typed at registration. It is unique, ignoring case. */
    public String username;

    public String name;

    /** The name that the holder chose for leaderboards, or null. */
    public @Nullable String alias;

    /** Whether the account's names were erased. Nobody can sign in to it again. */
    @Column(insertable = false, updatable = false)
    public boolean anonymised;

    /** Whether a roster or the campus made or listed the account, in which case its username may be a campus login. */
    @Column(insertable = false, updatable = false)
    public boolean fromRoster;

    /** Whether the campus or an LMS has an identity that signs in to it. */
    @Column(insertable = false, updatable = false)
    public boolean campus;

    /** The secret from which the account's pseudonyms are derived. */
    @Column(insertable = false, updatable = false)
    UUID pseudonymKey;

    @Enumerated(EnumType.STRING)
    public Role role;

    /** Null when the account has no password. */
    public @Nullable String passwordHash;

    public Instant createdAt;

    /** Whether the text is a valid username. Check it before a query, since the database rejects a NUL. */
    public static boolean isUsername(String text) {
        return USERNAME.matcher(text).matches();
    }

    /** Finds an account by its username, or refuses with 404. */
    public static Account existing(String username) {
        return named(username)
                .orElseThrow(() -> Refusal.notFound("There is no account " + Refusal.quote(username) + "."));
    }

    public static Optional<Account> named(String username) {
        return isUsername(username)
                ? Queries.select(Account.class, "select * from accounts where lower(username) = lower(?1)", username)
                        .uniqueResultOptional()
                : Optional.empty();
    }

    /** Finds the accounts that have these usernames, in no particular order. */
    public static List<Account> allNamed(List<String> usernames) {
        return getSession()
                .createNativeQuery(
                        "select * from accounts where lower(username) in (select lower(unnest(?1)))", Account.class)
                .setParameter(1, usernames.toArray(String[]::new))
                .list();
    }

    /** Locks usernames and aliases until the transaction ends. Choosing an alias or importing a roster waits for it. */
    public static void lockNames() {
        Transactions.lock("names");
    }

    /** Inserts a roster's accounts without passwords, and returns them in order. A taken username is a 409. */
    public static List<Account> insertAll(List<Profile> profiles, Instant now) {
        List<Account> made = Queries.select(
                        Account.class,
                        """
                        with made as (
                            insert into accounts (username, name, role, created_at, from_roster)
                            select username, name, role, ?4, true
                            from unnest(?1, ?2, ?3) with ordinality as given (username, name, role, position)
                            order by position on conflict do nothing returning *)
                        select * from made order by id""",
                        profiles.stream().map(Profile::username).toArray(String[]::new),
                        profiles.stream().map(Profile::name).toArray(String[]::new),
                        profiles.stream().map(profile -> profile.role().name()).toArray(String[]::new),
                        now)
                .setReadOnly(true)
                .list();
        if (made.size() != profiles.size()) {
            throw Refusal.wrongState("One of the usernames has just been registered. Nothing was changed: try again.");
        }
        return made;
    }

    /** Marks accounts as listed by a roster, so that no leaderboard shows their usernames to others. */
    public static void markFromRoster(List<Long> ids) {
        getSession()
                .createNativeMutationQuery(
                        "update accounts set from_roster = true where not from_roster and id in (select unnest(?1))")
                .setParameter(1, ids.toArray(Long[]::new))
                .executeUpdate();
    }

    /** Inserts an account without a password, unless the name is taken as a username or alias. */
    public static Optional<Account> insertUnlessTaken(String username, String name, Instant now) {
        String sql = """
                insert into accounts (username, name, role, created_at, from_roster)
                select ?, ?, 'STUDENT', ?, true where not exists (select from accounts where lower(alias) = lower(?))
                on conflict do nothing returning id""";
        return Sql.list(sql, row -> row.getLong(1), username, name, now, username).stream()
                .findFirst()
                .map(id -> findById(id));
    }

    public boolean hasPassword() {
        return passwordHash != null;
    }

    /** False for an account that a roster made and nobody can sign in to yet. */
    public boolean isClaimed() {
        return hasPassword() || campus;
    }

    /** Refuses with 409 to give an anonymised account a way to sign in. */
    public void requireNotAnonymised() {
        if (anonymised) {
            throw Refusal.wrongState(username + " was anonymised, and nobody can sign in to it again.");
        }
    }

    /**
     * Returns false if the name is taken as a username or alias. Unlike a failed insert, that keeps the transaction
     * usable.
     */
    static boolean insert(Profile profile, String passwordHash, Instant now) {
        String sql = """
                insert into accounts (username, name, role, password_hash, created_at)
                select ?1, ?2, ?3, ?4, ?5 where not exists (select from accounts where lower(alias) = lower(?1))
                on conflict do nothing""";
        return Queries.update(
                        sql, profile.username(), profile.name(), profile.role().name(), passwordHash, now)
                == 1;
    }

    /** Sets the password, and revokes the account's password link and all its tokens except {@code keptTokenId}. */
    public void replacePassword(@Nullable String hash, @Nullable Long keptTokenId) {
        // Update the account first: its row lock waits for a sign-in under way, whose token is then revoked too.
        update("passwordHash = ?1 where id = ?2", hash, id);
        PasswordLink.delete("accountId", id);
        if (keptTokenId == null) {
            Token.delete("accountId", id);
        } else {
            Token.delete("accountId = ?1 and id <> ?2", id, keptTokenId);
        }
    }

    Profile profile() {
        return new Profile(username, name, role);
    }
}
