package dev.umpire.account.device;

import dev.umpire.account.Caller;
import dev.umpire.account.Tokens;
import dev.umpire.platform.RateLimit;
import dev.umpire.platform.RateLimits;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Secrets;
import dev.umpire.platform.Sql;
import dev.umpire.platform.Transactions;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Locale;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.lang3.RandomStringUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Issues the codes of terminals, and gives each the token that somebody has approved. */
@Singleton
public final class DeviceCodes {
    /** A new code. The terminal keeps {@code deviceCode} to itself, and shows the other two. */
    public record DeviceCode(String deviceCode, String userCode, String url, Instant expiresAt) {}

    /** The token is null until the code has been approved. */
    public record DeviceToken(@Nullable String token) {}

    /** A terminal that waits, and the address that it asked from. */
    public record Waiting(String userCode, String address) {}

    public static final String PAGE = "/device";

    private static final Duration LIFETIME = Duration.ofMinutes(10);

    /** Without vowels no code is a word, and without digits no letter is misread. */
    private static final String LETTERS = "BCDFGHJKLMNPQRSTVWXZ";

    private static final int LENGTH = 8;

    private final Tokens tokens;
    private final InstantSource clock;
    private final RateLimit requests;
    private final RateLimit guesses;

    DeviceCodes(Tokens tokens, InstantSource clock, RateLimits limits) {
        this.tokens = tokens;
        this.clock = clock;
        this.requests = limits.create("codes for terminals from this address", 2000, Duration.ofSeconds(1));
        this.guesses = limits.create("codes entered by this account", 30, Duration.ofSeconds(10));
    }

    public DeviceCode issue(String address, String origin) {
        requests.take(address);
        String secret = Secrets.of(32);
        String code = withHyphen(RandomStringUtils.secure().next(LENGTH, LETTERS));
        Instant expiresAt = clock.instant().plus(LIFETIME);
        Sql.executeAnywhere(
                Sql.afterPurging("device_codes") + "insert into device_codes values (?, ?, ?, null, ?)",
                clock.instant(),
                DigestUtils.sha256Hex(secret),
                code,
                address,
                expiresAt);
        return new DeviceCode(secret, code, origin + PAGE + "?code=" + code, expiresAt);
    }

    private static String withHyphen(String letters) {
        return StringUtils.left(letters, LENGTH / 2) + "-" + StringUtils.substring(letters, LENGTH / 2);
    }

    /** Finds the terminal that waits with this code, in any letter case and with or without its hyphen. */
    public Waiting find(Caller caller, String typed) {
        guesses.take(Long.toString(caller.accountId()));
        String code = withHyphen(typed.toUpperCase(Locale.ROOT).replaceAll("[^A-Z0-9]", ""));
        String sql = "select address from device_codes where user_code = ? and approved_by is null and expires_at >= ?";
        return Sql.read(sql, row -> new Waiting(code, row.getString(1)), code, clock.instant()).stream()
                .findFirst()
                .orElseThrow(() -> Refusal.notFound("No terminal waits with the code " + Refusal.quote(typed)
                        + ". A code lasts ten minutes. Check it, or run umpire login again."));
    }

    public void approve(Caller caller, String typed) {
        Sql.executeAnywhere(
                "update device_codes set approved_by = ? where user_code = ? and approved_by is null",
                caller.tokenId(),
                find(caller, typed).userCode());
    }

    public void deny(Caller caller, String typed) {
        Sql.executeAnywhere(
                "delete from device_codes where user_code = ?",
                find(caller, typed).userCode());
    }

    /** Trades an approved code for a token with the rights of the session that approved it. That works once. */
    public DeviceToken collect(String secret) {
        String digest = DigestUtils.sha256Hex(secret);
        return Transactions.call(() -> {
            List<Long> approver = Sql.list(
                    "select coalesce(approved_by, 0) from device_codes where digest = ? and expires_at >= ? for update",
                    row -> row.getLong(1),
                    digest,
                    clock.instant());
            if (approver.isEmpty()) {
                throw Refusal.notFound("The code has expired, or was turned down. Run umpire login again.");
            }
            if (approver.get(0) == 0) {
                return new DeviceToken(null);
            }
            Sql.execute("delete from device_codes where digest = ?", digest);
            return new DeviceToken(tokens.issue(Tokens.lockHolder(approver.get(0)), "umpire login")
                    .token());
        });
    }
}
