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
     * @param browser the value of the cookie by which the browser is recognised at its next sign-in
     */
    public record Session(String secret, String browser, Duration lifetime, Caller caller) {}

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
        Tokens.IssuedToken token = tokens.issueForSession(proved, lifetime);
        return new Session(
                token.token(),
                browsers.remember(proved.id, browser),
                lifetime,
                new Caller(proved.id, token.id(), proved.username, proved.name, proved.role));
    }
}
