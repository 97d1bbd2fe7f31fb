package dev.umpire.campus.call;

import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.KeySourceException;
import com.nimbusds.jose.jwk.source.JWKSource;
import com.nimbusds.jose.jwk.source.JWKSourceBuilder;
import com.nimbusds.jose.jwk.source.RateLimitReachedException;
import com.nimbusds.jose.proc.BadJOSEException;
import com.nimbusds.jose.proc.JWSVerificationKeySelector;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jose.util.Resource;
import com.nimbusds.jwt.SignedJWT;
import com.nimbusds.oauth2.sdk.http.HTTPRequest;
import com.nimbusds.oauth2.sdk.http.HTTPResponse;
import com.nimbusds.oauth2.sdk.id.ClientID;
import com.nimbusds.oauth2.sdk.id.Issuer;
import com.nimbusds.openid.connect.sdk.Nonce;
import com.nimbusds.openid.connect.sdk.claims.IDTokenClaimsSet;
import com.nimbusds.openid.connect.sdk.validators.IDTokenValidator;
import dev.umpire.account.identity.Vouched;
import dev.umpire.platform.Refusal;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/** Checks ID tokens against the key sets of their issuers, which it caches. */
@Singleton
public final class IdTokens {
    /** A token travels straight from its issuer, so one that is older has been kept by somebody. */
    private static final Duration OLDEST = Duration.ofMinutes(10);

    /** A token with an unknown key has the key set read again, but at most twice in this time. */
    private static final long BETWEEN_READS_MILLIS = 1000;

    private static final Set<JWSAlgorithm> ALGORITHMS = Stream.concat(
                    JWSAlgorithm.Family.RSA.stream(), JWSAlgorithm.Family.EC.stream())
            .collect(Collectors.toUnmodifiableSet());

    private final Cache<URI, JWKSource<SecurityContext>> keySets =
            Caffeine.newBuilder().maximumSize(1000).build();

    /** Checks the signature, issuer, audience, nonce and age. It refuses with 403, or with 503 if the keys cannot be had. */
    public IDTokenClaimsSet check(String token, String issuer, String clientId, URI keysUrl, String nonce) {
        IDTokenValidator validator = new IDTokenValidator(
                new Issuer(issuer),
                new ClientID(clientId),
                new JWSVerificationKeySelector<>(ALGORITHMS, keySets.get(keysUrl, IdTokens::keySet)),
                null);
        try {
            IDTokenClaimsSet claims = validator.validate(SignedJWT.parse(token), new Nonce(nonce));
            if (claims.getIssueTime().toInstant().plus(OLDEST).isBefore(Instant.now())) {
                throw refusal("It was issued over " + OLDEST.toMinutes() + " minutes ago");
            }
            if (!isSubject(claims.getSubject().getValue())) {
                throw refusal("Its subject must have from 1 to 255 ASCII characters");
            }
            return claims;
        } catch (KeySourceException e) {
            String cause = e instanceof RateLimitReachedException ? "they were asked for a moment ago" : e.getMessage();
            throw Refusal.unavailable(
                    "The keys at " + keysUrl + " cannot be read just now: " + cause
                            + ". Nobody was signed in. Try again shortly.",
                    Duration.ofSeconds(5));
        } catch (java.text.ParseException e) {
            throw refusal("It is no signed JWT");
        } catch (BadJOSEException | JOSEException | IllegalArgumentException e) {
            throw refusal(Vouched.line(e.getMessage()));
        }
    }

    /** Whether the text can be an id by OpenID Connect's rule, which LTI has for all its ids. */
    public static boolean isSubject(String id) {
        return id.matches("[ -~]{1,255}");
    }

    public static Refusal refusal(String cause) {
        return Refusal.forbidden("The sign-in token was refused. " + cause + ". Nobody was signed in.");
    }

    private static JWKSource<SecurityContext> keySet(URI url) {
        return JWKSourceBuilder.<SecurityContext>create(Uncheck.get(url::toURL), IdTokens::read)
                .refreshAheadCache(false)
                .rateLimited(BETWEEN_READS_MILLIS)
                .outageTolerant(true)
                .build();
    }

    private static Resource read(URL url) throws IOException {
        HTTPResponse response = Calls.send(new HTTPRequest(HTTPRequest.Method.GET, url), Calls.BRIEF);
        if (!response.indicatesSuccess()) {
            throw new IOException(Calls.describe(response));
        }
        return new Resource(requireNonNullElse(response.getBody(), ""), null);
    }
}
