package dev.umpire.account;

import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import jakarta.transaction.Transactional.TxType;
import java.time.Duration;

/** Opens a browser session for an account. It does not care how the account was proved. */
@Singleton
public final class Sessions {
    /**
     * A session that has just been opened.
     *
     * @param secret the value of the session cookie
     * @param browser the value of the cookie by which the browser is recognised at its next sign-in, or empty
     */
    public record Session(String secret, String browser, Duration lifetime, Caller caller) {}

    /** How long a session lasts, unless its holder asks to stay signed in. */
    public static final Duration USUAL_LIFETIME = Duration.ofDays(1);

    private final Tokens tokens;
    private final KnownBrowsers browsers;

    Sessions(Tokens tokens, KnownBrowsers browsers) {
        this.tokens = tokens;
        this.browsers = browsers;
    }

    /**
     * Opens a session in the transaction that has checked the proof, so the proof cannot be revoked in between.
     *
     * @param browser the {@link Session#browser} of an earlier session in this browser, or empty
     */
    @Transactional(TxType.MANDATORY)
    public Session open(Account proved, Duration lifetime, String browser) {
        proved.requireNotAnonymised();
        return open(Caller.of(proved, 0, null), lifetime, browsers.remember(proved.id, browser));
    }

    /** Opens a session for somebody whom an LMS has just launched. No password is tried there, so the browser is not remembered. */
    public Session openForLaunch(Caller launched) {
        return open(launched, USUAL_LIFETIME, "");
    }

    private Session open(Caller holder, Duration lifetime, String browser) {
        Tokens.IssuedToken token = tokens.issueForSession(holder, lifetime);
        return new Session(
                token.token(),
                browser,
                lifetime,
                new Caller(
                        holder.accountId(),
                        token.id(),
                        holder.username(),
                        holder.name(),
                        holder.accountRole(),
                        holder.launch()));
    }
}
