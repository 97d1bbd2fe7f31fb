package dev.umpire.account.identity;

import static java.util.Objects.requireNonNull;

import dev.umpire.account.Account;
import dev.umpire.account.PasswordLinks;
import dev.umpire.account.Role;
import dev.umpire.platform.Queries;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Sql;
import io.quarkus.hibernate.orm.panache.Panache;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The stored identities. Every method needs a transaction. */
public final class Identities {
    /** One way in to an account. The issuer is the provider's or the LMS's address. */
    public record Identity(String issuer, boolean lms, Instant linkedAt) {}

    /** An account for which some issuer has vouched with this login or email. */
    public record Holder(String key, long accountId) {}

    private Identities() {}

    /** Makes other sign-ins of this person wait for the transaction, so that two at once end in one account. */
    public static void lock(Vouched person) {
        Object names = Stream.concat(
                        Stream.of(person.issuer() + " " + person.subject()),
                        person.keys().stream().sorted())
                .toArray(String[]::new);
        Sql.execute("select pg_advisory_xact_lock(hashtext('identity ' || name)) from unnest(?::text[]) name", names);
    }

    /** Finds the account of a known identity, and stores the keys that its issuer now gives, if it gives any. */
    public static Optional<Account> recognise(Vouched person) {
        String sql = """
                with renewed as (
                    update identities set keys = coalesce(?::text[], keys), platform_id = ?::bigint
                    where issuer = ? and subject = ? and (keys <> ?::text[] or platform_id <> ?::bigint))
                select account_id from identities where issuer = ? and subject = ?""";
        String[] keys = person.keys().isEmpty() ? null : person.keys().toArray(String[]::new);
        Long platform = person.platformId();
        String issuer = person.issuer();
        String subject = person.subject();
        return Sql.list(sql, row -> row.getLong(1), keys, platform, issuer, subject, keys, platform, issuer, subject)
                .stream()
                .findFirst()
                .map(id -> Account.findById(id));
    }

    /** Lets the identity prove the account from now on. Staff may hold the account's password link, so that ends. */
    public static void attach(Vouched person, Account account, Instant now) {
        account.requireNotAnonymised();
        String sql = """
                with added as (
                    insert into identities (issuer, subject, account_id, platform_id, keys, linked_at)
                    values (?, ?, ?, ?::bigint, ?, ?) on conflict do nothing returning account_id),
                ended as (delete from password_links where account_id in (table added))
                update accounts set campus = true where id in (table added)""";
        String[] keys = person.keys().toArray(String[]::new);
        if (Sql.execute(sql, person.issuer(), person.subject(), account.id, person.platformId(), keys, now) == 0) {
            throw hasAnother(account);
        }
        account.campus = true;
    }

    private static Refusal hasAnother(Account account) {
        return Refusal.wrongState(
                account.username + " is already linked to another person's sign-in from there. Nothing was changed.");
    }

    private static void markCampus(Account account) {
        Sql.execute(
                "update accounts a set campus = exists (select from identities where account_id = a.id) where id = ?",
                account.id);
        Panache.getSession().refresh(account);
    }

    /** Gives the identities of one account to another, and ends its sessions. A {@code platformId} selects that LMS's. */
    public static void move(Account from, Account into, @Nullable Long platformId) {
        String chosen = "account_id = ? and (?::bigint is null or platform_id = ?::bigint)";
        String clashes = "select 1 from identities where " + chosen
                + " and issuer in (select issuer from identities where account_id = ?)";
        if (!Sql.list(clashes, row -> true, from.id, platformId, platformId, into.id)
                .isEmpty()) {
            throw hasAnother(into);
        }
        Sql.execute(
                "update identities set account_id = ?, gave_role = false where " + chosen,
                into.id,
                from.id,
                platformId,
                platformId);
        Sql.execute("delete from tokens where " + chosen, from.id, platformId, platformId);
        PasswordLinks.revoke(List.of(into.id));
        markCampus(from);
        markCampus(into);
    }

    /** Lists who holds these keys, the identity that was linked last first. */
    public static List<Holder> holdersOf(List<String> keys) {
        String sql = """
                select key, account_id from unnest(?::text[]) key join identities on keys @> array[key]
                order by linked_at desc, account_id desc""";
        return Sql.list(sql, row -> new Holder(row.getString(1), row.getLong(2)), (Object) keys.toArray(String[]::new));
    }

    public static boolean hasFrom(Account account, String issuer) {
        return Queries.exists("select from identities where account_id = ?1 and issuer = ?2", account.id, issuer);
    }

    public static List<Identity> of(long accountId) {
        return Sql.list(
                "select split_part(issuer, ' ', 1), platform_id is not null, linked_at from identities"
                        + " where account_id = ? order by linked_at",
                row -> new Identity(row.getString(1), row.getBoolean(2), requireNonNull(Sql.instant(row, "linked_at"))),
                accountId);
    }

    /** Gives the instructor role while the provider claims it, and takes back only a role that the claim gave. */
    public static void followClaim(Vouched person, Account account, boolean instructs) {
        boolean possible = account.role == (instructs ? Role.STUDENT : Role.INSTRUCTOR);
        String sql = "update identities set gave_role = ?1 where issuer = ?2 and subject = ?3 and (?1 or gave_role)";
        if (!possible || Queries.update(sql, instructs, person.issuer(), person.subject()) == 0) {
            return;
        }
        Account.update("role = ?1 where id = ?2", instructs ? Role.INSTRUCTOR : Role.STUDENT, account.id);
        Panache.getSession().refresh(account);
    }

    /** Keeps a role that an admin has chosen from being taken back by the claim. */
    public static void keepRole(long accountId) {
        Sql.execute("update identities set gave_role = false where account_id = ?", accountId);
    }

    public static void erase(Account account) {
        Sql.execute("delete from identities where account_id = ?", account.id);
        Sql.execute("update accounts set campus = false where id = ?", account.id);
    }
}
