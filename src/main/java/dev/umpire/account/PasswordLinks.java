package dev.umpire.account;

import dev.umpire.platform.Environment;
import dev.umpire.platform.Queries;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Secrets;
import dev.umpire.platform.Transactions;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import jakarta.transaction.Transactional.TxType;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** Issues and redeems the links by which people set their passwords. Callers must check who may be issued one. */
@Singleton
public final class PasswordLinks {
    /** A new link. Its address is shown only this once. */
    public record IssuedLink(String username, String url, Instant expiresAt) {}

    /** The path of a link's page, to which the secret is appended. */
    public static final String PAGE = "/welcome/";

    private static final Duration LIFETIME = Duration.ofDays(14);

    private final Passwords passwords;
    private final Tokens tokens;
    private final Environment environment;
    private final InstantSource clock;

    PasswordLinks(Passwords passwords, Tokens tokens, Environment environment, InstantSource clock) {
        this.environment = environment;
        this.passwords = passwords;
        this.tokens = tokens;
        this.clock = clock;
    }

    /** False where only admins have passwords, so that a student's link would be of no use. */
    public boolean serveStudents() {
        return AccountSettings.from(environment).passwordsForAll();
    }

    /**
     * Issues a link for each account, replacing any earlier one.
     *
     * @param origin the server's address, as the recipients reach it
     */
    @Transactional(TxType.MANDATORY)
    public List<IssuedLink> issue(List<Account> accounts, String origin) {
        accounts.forEach(Account::requireNotAnonymised);
        accounts.forEach(AccountSettings.from(environment)::requirePasswordsFor);
        Instant expiresAt = clock.instant().plus(LIFETIME);
        List<String> secrets = accounts.stream().map(account -> Secrets.of(24)).toList();
        Queries.update(
                """
                        insert into password_links (account_id, digest, expires_at)
                        select id, digest, ?3 from unnest(?1, ?2) as link (id, digest)
                        on conflict (account_id) do update set digest = excluded.digest, expires_at = excluded.expires_at""",
                accounts.stream().map(account -> account.id).toArray(Long[]::new),
                secrets.stream().map(DigestUtils::sha256Hex).toArray(String[]::new),
                expiresAt);
        return IntStream.range(0, accounts.size())
                .mapToObj(i -> new IssuedLink(accounts.get(i).username, origin + PAGE + secrets.get(i), expiresAt))
                .toList();
    }

    @Transactional(TxType.MANDATORY)
    public static void revoke(List<Long> accountIds) {
        Queries.update("delete from password_links where account_id in (select unnest(?1))", (Object)
                accountIds.toArray(Long[]::new));
    }

    /** Returns the account of a link without using the link up, since mail scanners open links too. */
    public Account holder(String secret) {
        return Transactions.call(() -> holderOf(secret));
    }

    /** Uses the link up without setting a password. */
    @Transactional(TxType.MANDATORY)
    public void spend(String secret) {
        revoke(List.of(lockHolder(secret).id));
    }

    /** Of two uses of a link at once, the second waits for this lock and then finds no link. */
    private Account lockHolder(String secret) {
        Account.findById(holderOf(secret).id, LockModeType.PESSIMISTIC_WRITE);
        return holderOf(secret);
    }

    /** Sets the password and revokes the account's tokens. It blocks, so call it on a worker thread. */
    public CompletableFuture<Profile> redeem(String secret, @Nullable String password) {
        Account account = holder(secret);
        AccountSettings.from(environment).requirePasswordsFor(account);
        String accepted = Passwords.acceptable(password);
        return passwords.enqueue(() -> {
            String hash = Passwords.hash(accepted);
            Transactions.run(() -> lockHolder(secret).replacePassword(hash, null));
            tokens.invalidateCache();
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
