package dev.umpire.account;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Secrets;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import org.apache.commons.codec.digest.DigestUtils;

/** Issues, recognises and revokes tokens. */
@Singleton
public final class Tokens {
    /** A token just made: the only time that it is shown. */
    public record IssuedToken(long id, String token) {}

    /** One of an account's tokens; {@code current} marks the one that asked. */
    public record ListedToken(long id, Instant createdAt, boolean current) {}

    /** How long another node may go on believing a revoked token or an old role. */
    private static final Duration REMEMBERED = Duration.ofSeconds(10);

    private final InstantSource clock;
    private final ExecutorService workers;
    private volatile Cache<String, Caller> known = emptyCache();

    Tokens(InstantSource clock, ExecutorService workers) {
        this.clock = clock;
        this.workers = workers;
    }

    private static Cache<String, Caller> emptyCache() {
        return Caffeine.newBuilder()
                .expireAfterWrite(REMEMBERED)
                .maximumSize(100_000)
                .build();
    }

    IssuedToken issue(long accountId) {
        String text = "ump_" + Secrets.of(32);
        Token token = new Token();
        token.accountId = accountId;
        token.digest = DigestUtils.sha256Hex(text);
        token.createdAt = clock.instant();
        Transactions.run(token::persist);
        return new IssuedToken(token.id, text);
    }

    /** Never blocks. Fails with a 401 for a token that is not ours. */
    CompletableFuture<Caller> recognise(String text) {
        String digest = DigestUtils.sha256Hex(text);
        Cache<String, Caller> cache = known;
        Caller remembered = cache.getIfPresent(digest);
        if (remembered != null) {
            return CompletableFuture.completedFuture(remembered);
        }
        return CompletableFuture.supplyAsync(
                () -> {
                    Caller caller = Transactions.call(() -> load(digest));
                    cache.put(digest, caller);
                    return caller;
                },
                workers);
    }

    private static Caller load(String digest) {
        return Panache.getSession()
                .createSelectionQuery("""
                        select a.id, t.id, a.username, a.name, a.role
                        from Token t join Account a on a.id = t.accountId where t.digest = ?1""", Caller.class)
                .setParameter(1, digest)
                .uniqueResultOptional()
                .orElseThrow(() -> Refusal.notSignedIn(
                        "This token is unknown or has been revoked. Get a new one with POST /api/v1/tokens."));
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
                        "accountId = ?1 and id > ?2 order by id", caller.accountId(), paging.cursorOr(0))
                .range(0, paging.size())
                .list());
        return Page.of(rows, paging.size(), token -> token.id)
                .map(token -> new ListedToken(token.id, token.createdAt, token.id == caller.tokenId()));
    }

    public void revoke(Caller caller, long id) {
        if (Transactions.call(() -> Token.delete("id = ?1 and accountId = ?2", id, caller.accountId())) == 0) {
            throw Refusal.notFound("You have no token " + id + ". GET /api/v1/tokens lists yours.");
        }
        forgetAll();
    }
}
