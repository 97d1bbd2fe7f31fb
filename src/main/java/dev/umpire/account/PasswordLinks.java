package dev.umpire.account;

import dev.umpire.platform.Refusal;
import dev.umpire.platform.Secrets;
import dev.umpire.platform.Transactions;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** Issues and redeems the links by which people set their passwords. Who may have one issued is the caller's to check. */
@Singleton
public final class PasswordLinks {
    /** A link just made: the only time that it is shown. */
    public record IssuedLink(String username, String url, Instant expiresAt) {}

    /** The page that a link opens, before its secret. */
    public static final String PAGE = "/welcome/";

    private static final Duration LIFETIME = Duration.ofDays(14);

    private final Passwords passwords;
    private final Tokens tokens;
    private final InstantSource clock;

    PasswordLinks(Passwords passwords, Tokens tokens, InstantSource clock) {
        this.passwords = passwords;
        this.tokens = tokens;
        this.clock = clock;
    }

    /**
     * Replaces any earlier links of these accounts. Call it in a transaction.
     *
     * @param origin the server's address, as the recipients reach it
     */
    public List<IssuedLink> issue(List<Account> accounts, String origin) {
        accounts.forEach(Account::requireNotAnonymised);
        Instant expiresAt = clock.instant().plus(LIFETIME);
        List<String> secrets = accounts.stream().map(account -> Secrets.of(24)).toList();
        Panache.getSession()
                .createNativeMutationQuery("""
                        insert into password_links (account_id, digest, expires_at)
                        select id, digest, ?3 from unnest(?1, ?2) as link (id, digest)
                        on conflict (account_id) do update set digest = excluded.digest, expires_at = excluded.expires_at""")
                .setParameter(1, accounts.stream().map(account -> account.id).toArray(Long[]::new))
                .setParameter(2, secrets.stream().map(DigestUtils::sha256Hex).toArray(String[]::new))
                .setParameter(3, expiresAt)
                .executeUpdate();
        return IntStream.range(0, accounts.size())
                .mapToObj(i -> new IssuedLink(accounts.get(i).username, origin + PAGE + secrets.get(i), expiresAt))
                .toList();
    }

    /** Ends the links of these accounts. Call it in a transaction. */
    public static void revoke(List<Long> accountIds) {
        Panache.getSession()
                .createNativeMutationQuery("delete from password_links where account_id in (select unnest(?1))")
                .setParameter(1, accountIds.toArray(Long[]::new))
                .executeUpdate();
    }

    /** The account whose link this is. Looking does not use it up, since mail scanners open links too. */
    public Account holder(String secret) {
        return Transactions.call(() -> holderOf(secret));
    }

    /** Uses the link up without setting a password. Call it in a transaction. */
    public void spend(String secret) {
        // Of two uses at once, the second waits here and then finds no link.
        Account.findById(holderOf(secret).id, LockModeType.PESSIMISTIC_WRITE);
        revoke(List.of(holderOf(secret).id));
    }

    /** Sets the password and revokes the account's tokens. Call it on a worker thread. */
    public CompletableFuture<Profile> redeem(String secret, @Nullable String password) {
        Account account = Transactions.call(() -> holderOf(secret));
        String accepted = Passwords.acceptable(password);
        return passwords.inTurn(() -> {
            String hash = Passwords.hash(accepted);
            Transactions.run(() -> {
                // Of two uses at once, the second waits here and then finds no link.
                Account.findById(account.id, LockModeType.PESSIMISTIC_WRITE);
                holderOf(secret).replacePassword(hash, null);
            });
            tokens.forgetAll();
            return account.profile();
        });
    }

    private Account holderOf(String secret) {
        return PasswordLink.<PasswordLink>find(
                        "digest = ?1 and expiresAt >= ?2", DigestUtils.sha256Hex(secret), clock.instant())
                .firstResultOptional()
                .map(link -> Account.<Account>findById(link.accountId))
                .filter(account -> !account.anonymised)
                .orElseThrow(
                        () -> Refusal.notFound(
                                "This link has been used, has expired, or was replaced. Ask your course's staff for a new one."));
    }
}
