package dev.umpire.account;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.umpire.platform.ArrayQuery;
import dev.umpire.platform.Batches;
import dev.umpire.platform.Fields;
import dev.umpire.platform.RateLimit;
import dev.umpire.platform.RateLimits;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Secrets;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import jakarta.transaction.Transactional.TxType;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javax.sql.DataSource;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** Issues, recognises and revokes tokens and sessions. */
@Singleton
public final class Tokens {
    /** A new token. Its secret is shown only this once. */
    public record IssuedToken(long id, String token) {}

    /** One of an account's tokens. {@code current} marks the token of this request. */
    public record ListedToken(long id, @Nullable String label, Instant createdAt, boolean current) {}

    /** The owner of a token. {@code expiresAt} is null for a bearer token. */
    private record Holder(Caller caller, @Nullable Instant expiresAt) {}

    /** Prefixed to a session's secret before hashing. No bearer token has a space, so neither passes for the other. */
    private static final String SESSION = "session ";

    /** For this long, another node may still accept a revoked token or an old role. */
    private static final Duration CACHE_LIFETIME = Duration.ofSeconds(10);

    private static final ArrayQuery<String> HOLDERS =
            new ArrayQuery<>(List.of(new ArrayQuery.Column<>("digest", "text", digest -> digest)), """
            select n, account_id, t.id, username, name, role, expires_at
            from asked join tokens t using (digest) join accounts a on a.id = t.account_id""");

    private final InstantSource clock;
    private final Batches<String, Optional<Holder>> lookups;
    private final RateLimit additions;
    private volatile Cache<String, Holder> known = emptyCache();

    Tokens(InstantSource clock, DataSource database, RateLimits limits) {
        this.additions = limits.create("new tokens for this account", 30, Duration.ofSeconds(2));
        this.clock = clock;
        this.lookups = new Batches<>("tokens", digests -> HOLDERS.run(database, digests, Tokens::holder));
    }

    private static Cache<String, Holder> emptyCache() {
        return Caffeine.newBuilder()
                .executor(Runnable::run)
                .expireAfterWrite(CACHE_LIFETIME)
                .maximumSize(100_000)
                .build();
    }

    /** Issues a bearer token for an account, however that was proved. */
    @Transactional(TxType.MANDATORY)
    IssuedToken issue(Account proved, @Nullable String label) {
        String text = "ump_" + Secrets.of(32);
        Token token = newToken(proved, text);
        token.label = label == null || label.isBlank() ? null : Fields.line("label", label, 100);
        token.persist();
        return new IssuedToken(token.id, text);
    }

    /** Issues another token to a caller who is signed in. */
    public IssuedToken add(Caller caller, @Nullable String label) {
        additions.take(caller.username());
        return Transactions.call(() -> {
            // A session that a password change has ended may still be cached, and must not be able to get a token.
            Account account = Account.findById(caller.accountId(), LockModeType.PESSIMISTIC_READ);
            if (Token.count("id", caller.tokenId()) == 0) {
                throw Refusal.notSignedIn("You have been signed out. Sign in again.");
            }
            return issue(account, label);
        });
    }

    /** Issues the expiring token of a session, and deletes those of the account that have expired. */
    IssuedToken issueForSession(Account proved, Duration lifetime) {
        String secret = Secrets.of(32);
        Token session = newToken(proved, SESSION + secret);
        session.expiresAt = session.createdAt.plus(lifetime);
        Token.delete("accountId = ?1 and expiresAt < ?2", proved.id, session.createdAt);
        session.persist();
        return new IssuedToken(session.id, secret);
    }

    private Token newToken(Account account, String text) {
        account.requireNotAnonymised();
        Token token = new Token();
        token.accountId = account.id;
        token.digest = DigestUtils.sha256Hex(text);
        token.createdAt = clock.instant();
        return token;
    }

    /** Finds the owner of a bearer token without blocking. An unknown token fails with 401. */
    CompletableFuture<Caller> recognise(String text) {
        return holderOf(text)
                .thenApply(holder -> holder.filter(found -> found.expiresAt() == null)
                        .map(Holder::caller)
                        .orElseThrow(() -> Refusal.notSignedIn("This token is unknown or has been revoked.")
                                .withAdvice("Get a new one with POST /api/v1/tokens.")));
    }

    /** Finds the owner of a session without blocking. The result is empty if the session has ended. */
    CompletableFuture<Optional<Caller>> recogniseSession(String secret) {
        return holderOf(SESSION + secret)
                .thenApply(holder -> holder.filter(found ->
                                found.expiresAt() != null && !clock.instant().isAfter(found.expiresAt()))
                        .map(Holder::caller));
    }

    private CompletableFuture<Optional<Holder>> holderOf(String text) {
        String digest = DigestUtils.sha256Hex(text);
        Cache<String, Holder> cache = known;
        Holder cached = cache.getIfPresent(digest);
        if (cached != null) {
            return CompletableFuture.completedFuture(Optional.of(cached));
        }
        return lookups.ask(digest).thenApply(holder -> {
            holder.ifPresent(found -> cache.put(digest, found));
            return holder;
        });
    }

    private static Holder holder(ResultSet row) throws SQLException {
        OffsetDateTime expiry = row.getObject("expires_at", OffsetDateTime.class);
        return new Holder(
                new Caller(
                        row.getLong("account_id"),
                        row.getLong("id"),
                        row.getString("username"),
                        row.getString("name"),
                        Role.valueOf(row.getString("role"))),
                expiry == null ? null : expiry.toInstant());
    }

    /**
     * Call it after committing a change to a token or a role. The cache is replaced, not cleared, so that a lookup
     * that read the old row cannot put it back.
     */
    void invalidateCache() {
        known = emptyCache();
    }

    public Page<ListedToken> list(Caller caller, Paging paging) {
        List<Token> rows = Transactions.call(() -> Token.<Token>find(
                        "accountId = ?1 and id > ?2 and expiresAt is null order by id",
                        caller.accountId(),
                        paging.cursorOr(0))
                .range(0, paging.size())
                .list());
        return Page.of(rows, paging.size(), token -> token.id)
                .map(token -> new ListedToken(token.id, token.label, token.createdAt, token.id == caller.tokenId()));
    }

    public void revoke(Caller caller, long id) {
        if (Transactions.call(() -> Token.delete("id = ?1 and accountId = ?2", id, caller.accountId())) == 0) {
            throw Refusal.notFound("You have no token " + id + ".").withAdvice("GET /api/v1/tokens lists yours.");
        }
        invalidateCache();
    }
}
