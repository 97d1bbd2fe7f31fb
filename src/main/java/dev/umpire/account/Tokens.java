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
import dev.umpire.platform.Sql;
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

    /** The tokens that a caller may list and revoke. One from a launch has only those from launches. */
    private static final String OWN = "accountId = ?1 and (?2 = false or platformId is not null)";

    private static final ArrayQuery<String> HOLDERS =
            new ArrayQuery<>(List.of(new ArrayQuery.Column<>("digest", "text", digest -> digest)), """
            select n, account_id, t.id, username, name, role, expires_at, platform_id, launch_courses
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
    IssuedToken issue(Account proved, @Nullable String label, @Nullable LaunchScope launch) {
        String text = "ump_" + Secrets.of(32);
        proved.requireNotAnonymised();
        Token token = new Token();
        token.accountId = proved.id;
        if (launch != null) {
            token.platformId = launch.platformId();
            token.launchCourses = launch.courses();
        }
        token.digest = DigestUtils.sha256Hex(text);
        token.createdAt = clock.instant();
        token.label = label == null || label.isBlank() ? null : Fields.line("label", label, 100);
        token.persist();
        return new IssuedToken(token.id, text);
    }

    /** Issues another token to a caller who is signed in. */
    public IssuedToken add(Caller caller, @Nullable String label) {
        additions.take(caller.username());
        return Transactions.call(() -> issue(lockHolder(caller.tokenId()), label));
    }

    /** Issues a bearer token with the account and the rights of a caller from {@link #lockHolder}. */
    @Transactional(TxType.MANDATORY)
    public IssuedToken issue(Caller holder, @Nullable String label) {
        return issue(Account.findById(holder.accountId()), label, holder.launch());
    }

    /**
     * Returns the holder of a session, or refuses one that has ended and may still be cached. No change of password can end it
     * until the commit.
     */
    @Transactional(TxType.MANDATORY)
    public static Caller lockHolder(long tokenId) {
        return Token.<Token>findByIdOptional(tokenId)
                .map(token -> Caller.of(
                        Account.findById(token.accountId, LockModeType.PESSIMISTIC_READ), tokenId, token.launch()))
                .filter(locked -> Token.count("id", tokenId) > 0)
                .orElseThrow(() -> Refusal.notSignedIn("You have been signed out. Sign in again."));
    }

    /** Issues the expiring token of a session, and deletes those of the account that have expired. */
    IssuedToken issueForSession(Caller holder, Duration lifetime) {
        String sql = """
                with expired as (delete from tokens where account_id = ? and expires_at < ?)
                insert into tokens (account_id, digest, created_at, expires_at, platform_id, launch_courses)
                select id, ?, ?, ?, ?::bigint, ? from accounts where id = ? and not anonymised for share returning id""";
        String secret = Secrets.of(32);
        Instant now = clock.instant();
        String digest = DigestUtils.sha256Hex(SESSION + secret);
        long id = holder.accountId();
        LaunchScope launch = holder.launch();
        return Sql.read(
                        sql,
                        row -> new IssuedToken(row.getLong(1), secret),
                        id,
                        now,
                        digest,
                        now,
                        now.plus(lifetime),
                        launch == null ? null : launch.platformId(),
                        launch == null ? new Long[0] : launch.courses().toArray(Long[]::new),
                        id)
                .stream()
                .findFirst()
                .orElseThrow(() -> Refusal.wrongState("The account has just been anonymised."));
    }

    /** Lets a caller from a launch be staff in one more course. Call {@link #invalidateCache} after the commit. */
    @Transactional(TxType.MANDATORY)
    public static Caller extendLaunch(Caller caller, long courseId) {
        LaunchScope launch = caller.launch();
        if (launch == null) {
            return caller;
        }
        Sql.execute("update tokens set launch_courses = launch_courses || ? where id = ?", courseId, caller.tokenId());
        return caller.within(launch.with(List.of(courseId)));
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
        Long platformId = row.getObject("platform_id", Long.class);
        return new Holder(
                new Caller(
                        row.getLong("account_id"),
                        row.getLong("id"),
                        row.getString("username"),
                        row.getString("name"),
                        Role.valueOf(row.getString("role")),
                        platformId == null
                                ? null
                                : new LaunchScope(platformId, List.of((Long[])
                                        row.getArray("launch_courses").getArray()))),
                expiry == null ? null : expiry.toInstant());
    }

    /**
     * Call it after committing a change to a token or a role. The cache is replaced, not cleared, so that a lookup
     * that read the old row cannot put it back.
     */
    public void invalidateCache() {
        known = emptyCache();
    }

    public Page<ListedToken> list(Caller caller, Paging paging) {
        List<Token> rows = Transactions.call(() -> Token.<Token>find(
                        OWN + " and id > ?3 and expiresAt is null order by id",
                        caller.accountId(),
                        caller.isLaunched(),
                        paging.cursorOr(0))
                .range(0, paging.size())
                .list());
        return Page.of(rows, paging.size(), token -> token.id)
                .map(token -> new ListedToken(token.id, token.label, token.createdAt, token.id == caller.tokenId()));
    }

    public void revoke(Caller caller, long id) {
        if (Transactions.call(() -> Token.delete(OWN + " and id = ?3", caller.accountId(), caller.isLaunched(), id))
                == 0) {
            throw Refusal.notFound("You have no token " + id + ".").withAdvice("GET /api/v1/tokens lists yours.");
        }
        invalidateCache();
    }
}
