package dev.umpire.campus.oidc;

import com.nimbusds.openid.connect.sdk.claims.IDTokenClaimsSet;
import com.nimbusds.openid.connect.sdk.token.OIDCTokens;
import dev.umpire.account.Account;
import dev.umpire.account.Caller;
import dev.umpire.account.LaunchScope;
import dev.umpire.account.Sessions;
import dev.umpire.account.Tokens;
import dev.umpire.account.identity.Identities;
import dev.umpire.account.identity.OidcSettings;
import dev.umpire.account.identity.Vouched;
import dev.umpire.campus.Linking;
import dev.umpire.campus.call.CallThreads;
import dev.umpire.campus.call.IdTokens;
import dev.umpire.course.claim.Claims;
import dev.umpire.platform.Environment;
import dev.umpire.platform.RateLimit;
import dev.umpire.platform.RateLimits;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Secrets;
import dev.umpire.platform.Sql;
import dev.umpire.platform.Transactions;
import jakarta.inject.Singleton;
import java.net.URI;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Sends a browser to the campus's provider, and opens a session when it comes back. */
@Singleton
public final class OidcSignIn {
    /**
     * A browser at this server.
     *
     * @param cookie a secret that only this browser has, to which the sign-in is bound
     * @param known its {@link Sessions.Session#browser}, or empty
     */
    public record Browser(String origin, String cookie, String known) {
        private URI callback() {
            return URI.create(origin + CALLBACK);
        }
    }

    /** How a person came by their account. */
    public enum Outcome {
        KNOWN,
        CLAIMED,
        MADE,
        LINKED
    }

    /** A finished sign-in, and the path that the browser wanted. */
    public record SignedIn(Sessions.Session session, Outcome outcome, String next) {}

    private record Pending(
            String nonce,
            String verifier,
            String next,
            @Nullable Long linkFrom) {}

    private record Found(Account account, Outcome outcome) {}

    public static final String START = "/login/oidc";
    public static final String CALLBACK = START + "/callback";

    private static final Duration LIFETIME = Duration.ofMinutes(30);

    private final CallThreads threads = new CallThreads("oidc", "The campus's sign-in");
    private final Environment environment;
    private final IdTokens idTokens;
    private final Claims claims;
    private final Linking linking;
    private final Sessions sessions;
    private final InstantSource clock;
    private final RateLimit starts;

    OidcSignIn(
            Environment environment,
            IdTokens idTokens,
            Claims claims,
            Linking linking,
            Sessions sessions,
            InstantSource clock,
            RateLimits limits) {
        this.environment = environment;
        this.idTokens = idTokens;
        this.claims = claims;
        this.linking = linking;
        this.sessions = sessions;
        this.clock = clock;
        this.starts = limits.create("campus sign-ins from this address", 4000, Duration.ofMillis(100));
    }

    private OidcSettings settings() {
        return OidcSettings.from(environment).orElseThrow(() -> Refusal.notFound("This server has no campus sign-in."));
    }

    /**
     * Returns the provider's address to send the browser to.
     *
     * @param linker who wants the identity linked to their account; null for a plain sign-in
     */
    public CompletableFuture<URI> begin(Browser browser, String address, String next, @Nullable Caller linker) {
        OidcSettings settings = settings();
        starts.take(address);
        return threads.run(() -> {
            Provider provider = Provider.discover(settings);
            String state = Secrets.of(24);
            Pending pending =
                    new Pending(Secrets.of(24), Secrets.of(32), next, linker == null ? null : linker.tokenId());
            Sql.executeAnywhere(
                    Sql.afterPurging("oidc_logins") + "insert into oidc_logins values (?, ?, ?, ?, ?, ?::bigint, ?)",
                    clock.instant(),
                    state,
                    pending.nonce(),
                    pending.verifier(),
                    DigestUtils.sha256Hex(browser.cookie()),
                    pending.next(),
                    pending.linkFrom(),
                    clock.instant().plus(LIFETIME));
            return provider.authorization(browser.callback(), state, pending.nonce(), pending.verifier());
        });
    }

    /** Takes the provider's answer, which has either a {@code code} or an {@code error}. */
    public CompletableFuture<SignedIn> finish(Browser browser, String state, String code, String error) {
        OidcSettings settings = settings();
        return threads.run(() -> {
            Pending pending = take(state, browser);
            if (code.isBlank()) {
                throw Refusal.forbidden("The campus did not sign you in: "
                        + StringUtils.defaultIfEmpty(Vouched.line(error), "it gave no reason") + ".");
            }
            Provider provider = Provider.discover(settings);
            OIDCTokens tokens = provider.redeem(code, browser.callback(), pending.verifier());
            IDTokenClaimsSet checked = idTokens.check(
                    tokens.getIDTokenString(),
                    settings.issuer(),
                    settings.clientId(),
                    provider.metadata().getJWKSetURI(),
                    pending.nonce());
            CampusClaims said = provider.claims(tokens, checked);
            said.requireAdmitted();
            Vouched person =
                    new Vouched(settings.issuer(), checked.getSubject().getValue(), null, said.name(), said.keys());
            SignedIn signedIn = Transactions.call(() -> {
                Found found = accountOf(person, pending.linkFrom());
                said.instructs().ifPresent(instructs -> Identities.followClaim(person, found.account(), instructs));
                return new SignedIn(
                        sessions.open(found.account(), Sessions.USUAL_LIFETIME, browser.known()),
                        found.outcome(),
                        pending.next());
            });
            if (signedIn.outcome() == Outcome.CLAIMED) {
                linking.gatherAccounts(person, signedIn.session().caller());
            }
            linking.gatherSeats(person.keys(), signedIn.session().caller());
            linking.announce(signedIn.session().caller());
            return signedIn;
        });
    }

    private Pending take(String state, Browser browser) {
        String sql = "delete from oidc_logins where state = ? and browser = ? and expires_at >= ?"
                + " returning nonce, verifier, next, link_from";
        return Transactions.call(() -> Sql.list(
                        sql,
                        row -> new Pending(
                                row.getString(1), row.getString(2), row.getString(3), row.getObject(4, Long.class)),
                        Vouched.line(state),
                        DigestUtils.sha256Hex(browser.cookie()),
                        clock.instant()))
                .stream()
                .findFirst()
                .orElseThrow(
                        () -> Refusal.forbidden("This sign-in has been used, has expired, or began in another browser."
                                + " Nobody was signed in. Sign in again, with cookies allowed for this site."));
    }

    private Found accountOf(Vouched person, @Nullable Long linkFrom) {
        Identities.lock(person);
        Optional<Account> known = Identities.recognise(person);
        if (linkFrom != null) {
            return new Found(link(person, known, Tokens.lockHolder(linkFrom)), Outcome.LINKED);
        }
        return known.map(account -> new Found(account, Outcome.KNOWN))
                .or(() -> claims.claim(person, null).map(account -> new Found(account, Outcome.CLAIMED)))
                .orElseGet(() -> new Found(claims.makeAccount(person), Outcome.MADE));
    }

    /** A launch proves only what its LMS gave, so it cannot add a way in to an account that has more. */
    private Account link(Vouched person, Optional<Account> known, Caller linker) {
        Account own = Account.findById(linker.accountId());
        LaunchScope launch = linker.launch();
        Optional<Account> other = launch == null ? known : known.or(() -> claims.claim(person, null));
        if (other.isEmpty() && (launch == null || Linking.provesWhole(launch, own))) {
            Identities.attach(person, own, clock.instant());
            return own;
        }
        Account ofCampus = other.orElseGet(() -> claims.makeAccount(person));
        if (launch == null) {
            linking.join(ofCampus, own, null);
            return own;
        }
        linking.join(own, ofCampus, launch);
        return ofCampus;
    }
}
