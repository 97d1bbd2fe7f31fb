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
    /** A token just made: the only time that it is shown. */
    public record IssuedToken(long id, String token) {}

    /** One of an account's tokens; {@code current} marks the one that asked. */
    public record ListedToken(long id, @Nullable String label, Instant createdAt, boolean current) {}

    /** Whose a secret is; {@code expiresAt} is null for a bearer token. */
    private record Holder(
            long accountId,
            long tokenId,
            String username,
            String name,
            Role role,
            @Nullable Instant expiresAt) {}

    /** Put before a session's secret when it is digested. No bearer token has a space, so neither can pass for the other. */
    private static final String SESSION = "session ";

    /** How long another node may go on believing a revoked token or an old role. */
    private static final Duration REMEMBERED = Duration.ofSeconds(10);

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
                .expireAfterWrite(REMEMBERED)
                .maximumSize(100_000)
                .build();
    }

    IssuedToken issue(long accountId, @Nullable String label) {
        String text = "ump_" + Secrets.of(32);
        Token token = newToken(accountId, text);
        token.label = label == null || label.isBlank() ? null : Fields.line("label", label, 100);
        Transactions.run(token::persist);
        return new IssuedToken(token.id, text);
    }

    /** A further token for somebody who has signed in. */
    public IssuedToken add(Caller caller, @Nullable String label) {
        additions.take(caller.username());
        return Transactions.call(() -> {
            // A session that a change of password has ended may still be remembered, and must not outlive it this way.
            Account.findById(caller.accountId(), LockModeType.PESSIMISTIC_READ);
            if (Token.count("id", caller.tokenId()) == 0) {
                throw Refusal.notSignedIn("You have been signed out. Sign in again.");
            }
            return issue(caller.accountId(), label);
        });
    }

    /** Gives the new session's secret. Call it in a transaction. */
    String openSession(long accountId, Duration lifetime) {
        String secret = Secrets.of(32);
        Token session = newToken(accountId, SESSION + secret);
        session.expiresAt = session.createdAt.plus(lifetime);
        Token.delete("accountId = ?1 and expiresAt < ?2", accountId, session.createdAt);
        session.persist();
        return secret;
    }

    private Token newToken(long accountId, String text) {
        Token token = new Token();
        token.accountId = accountId;
        token.digest = DigestUtils.sha256Hex(text);
        token.createdAt = clock.instant();
        return token;
    }

    /** Never blocks. Fails with a 401 for a token that is not ours. */
    CompletableFuture<Caller> recognise(String text) {
        return holderOf(text)
                .thenApply(holder -> holder.filter(found -> found.expiresAt() == null)
                        .map(Tokens::caller)
                        .orElseThrow(() -> Refusal.notSignedIn("This token is unknown or has been revoked.")
                                .withAdvice("Get a new one with POST /api/v1/tokens.")));
    }

    /** Never blocks. Empty for a session that has ended. */
    CompletableFuture<Optional<Caller>> recogniseSession(String secret) {
        return holderOf(SESSION + secret)
                .thenApply(holder -> holder.filter(found ->
                                found.expiresAt() != null && !clock.instant().isAfter(found.expiresAt()))
                        .map(Tokens::caller));
    }

    private static Caller caller(Holder holder) {
        return new Caller(holder.accountId(), holder.tokenId(), holder.username(), holder.name(), holder.role());
    }

    private CompletableFuture<Optional<Holder>> holderOf(String text) {
        String digest = DigestUtils.sha256Hex(text);
        Cache<String, Holder> cache = known;
        Holder remembered = cache.getIfPresent(digest);
        if (remembered != null) {
            return CompletableFuture.completedFuture(Optional.of(remembered));
        }
        return lookups.ask(digest).thenApply(holder -> {
            holder.ifPresent(found -> cache.put(digest, found));
            return holder;
        });
    }

    private static Holder holder(ResultSet row) throws SQLException {
        OffsetDateTime expiry = row.getObject("expires_at", OffsetDateTime.class);
        return new Holder(
                row.getLong("account_id"),
                row.getLong("id"),
                row.getString("username"),
                row.getString("name"),
                Role.valueOf(row.getString("role")),
                expiry == null ? null : expiry.toInstant());
    }

    /**
     * Call it after committing a change to a token or a role. The cache is replaced, not cleared, so that a lookup
     * that read the old row cannot put it back.
     */
    void forgetAll() {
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
        forgetAll();
    }
}
