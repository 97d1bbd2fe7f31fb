package dev.umpire.account;

import dev.umpire.platform.Queries;
import dev.umpire.platform.Secrets;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import jakarta.transaction.Transactional.TxType;
import java.time.InstantSource;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * Remembers the browsers in which an account has signed in, by a secret in a cookie. The secret grants no access. It
 * only gives the browser a rate limit apart from others at its address.
 */
@Singleton
final class KnownBrowsers {
    private static final int SECRET_BYTES = 24;
    private static final Pattern SECRET = Pattern.compile("[\\w-]{32}");
    private static final int MOST_PER_ACCOUNT = 20;

    private final InstantSource clock;

    KnownBrowsers(InstantSource clock) {
        this.clock = clock;
    }

    @Transactional(TxType.MANDATORY)
    boolean knows(long accountId, String secret) {
        return SECRET.matcher(secret).matches()
                && Queries.exists(
                        "select from known_browsers where account_id = ?1 and digest = ?2",
                        accountId,
                        DigestUtils.sha256(secret));
    }

    /** Returns the secret for the browser's cookie. An existing secret is kept, since other accounts may know it. */
    @Transactional(TxType.MANDATORY)
    String remember(long accountId, String held) {
        String secret = SECRET.matcher(held).matches() ? held : Secrets.of(SECRET_BYTES);
        String sql = """
                with oldest as (
                    delete from known_browsers where account_id = ?1 and digest in (
                        select digest from known_browsers where account_id = ?1 and digest <> ?2
                        order by signed_in_at desc offset ?4))
                insert into known_browsers (account_id, digest, signed_in_at) values (?1, ?2, ?3)
                on conflict (account_id, digest) do update set signed_in_at = excluded.signed_in_at""";
        Queries.update(sql, accountId, DigestUtils.sha256(secret), clock.instant(), MOST_PER_ACCOUNT - 1);
        return secret;
    }
}
