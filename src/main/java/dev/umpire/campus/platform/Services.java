package dev.umpire.campus.platform;

import static java.util.Objects.requireNonNullElse;

import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.oauth2.sdk.ClientCredentialsGrant;
import com.nimbusds.oauth2.sdk.ParseException;
import com.nimbusds.oauth2.sdk.Scope;
import com.nimbusds.oauth2.sdk.TokenRequest;
import com.nimbusds.oauth2.sdk.auth.JWTAuthenticationClaimsSet;
import com.nimbusds.oauth2.sdk.auth.PrivateKeyJWT;
import com.nimbusds.oauth2.sdk.http.HTTPRequest;
import com.nimbusds.oauth2.sdk.http.HTTPResponse;
import com.nimbusds.oauth2.sdk.id.Audience;
import com.nimbusds.oauth2.sdk.id.ClientID;
import com.nimbusds.oauth2.sdk.id.JWTID;
import com.nimbusds.oauth2.sdk.token.AccessToken;
import com.nimbusds.oauth2.sdk.util.JSONObjectUtils;
import dev.umpire.campus.call.Calls;
import dev.umpire.platform.Sql;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Date;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.regex.Pattern;
import org.apache.commons.lang3.function.Failable;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** Calls the services of an LMS, with a token for each scope. A node sends each LMS one request at a time, as Canvas asks. */
@Singleton
public final class Services {
    /** A service: the scope that it needs, and the media type of its documents. */
    public record Service(String scope, String mediaType) {}

    private record TokenKey(String tokenUrl, String clientId, String scope) {}

    private record CachedToken(AccessToken token, Instant renewAt) {}

    private static final Duration TIMEOUT = Duration.ofSeconds(20);
    private static final Duration USUAL_PAUSE = Duration.ofSeconds(5);
    private static final Duration LONGEST_PAUSE = Duration.ofHours(1);
    private static final Duration ASSERTION_LIFETIME = Duration.ofMinutes(4);
    private static final int MOST_PAGES = 2000;

    private static final Pattern NEXT =
            Pattern.compile("(?i)<([^<>]*)>[^<]*?;\\s*rel\\s*=\\s*(?:\"[^\"]*\\bnext\\b|next\\b)");

    private final Map<Long, Lock> turns = new ConcurrentHashMap<>();
    private final Map<TokenKey, CachedToken> tokens = new ConcurrentHashMap<>();
    private final ToolKeys keys;
    private final InstantSource clock;

    Services(ToolKeys keys, InstantSource clock) {
        this.keys = keys;
        this.clock = clock;
    }

    /** Reads every page of a list. A page that is missing or unreadable fails the whole. */
    public <T> List<T> pages(Platform platform, Service service, String firstUrl, Class<T> page) throws ServiceFailure {
        List<T> pages = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        Optional<String> url = Optional.of(firstUrl);
        while (url.isPresent()) {
            if (!seen.add(url.get()) || seen.size() > MOST_PAGES) {
                throw new ServiceFailure(ServiceFailure.Kind.REFUSED, "The pages of the LMS's list never end.");
            }
            HTTPResponse response = call(platform, service, url.get(), null);
            pages.add(read(response, page));
            url = nextOf(response);
        }
        return pages;
    }

    private static Optional<String> nextOf(HTTPResponse response) {
        List<String> links = requireNonNullElse(response.getHeaderValues("Link"), List.of());
        return NEXT.matcher(String.join(", ", links)).results().findFirst().map(link -> link.group(1));
    }

    public static <T> T read(HTTPResponse response, Class<T> type) throws ServiceFailure {
        return Lti.read(response.getBody(), type)
                .orElseThrow(() -> new ServiceFailure(
                        ServiceFailure.Kind.PASSING, "The LMS's answer is cut short, or is not what LTI describes."));
    }

    /** Posts a document, or gets one if the body is null. */
    public HTTPResponse call(Platform platform, Service service, String url, @Nullable Record body)
            throws ServiceFailure {
        if (!platform.owns(url)) {
            throw new ServiceFailure(ServiceFailure.Kind.REFUSED, platform.disowns(url));
        }
        HTTPRequest request =
                new HTTPRequest(body == null ? HTTPRequest.Method.GET : HTTPRequest.Method.POST, URI.create(url));
        request.setHeader(body == null ? "Accept" : "Content-Type", service.mediaType());
        request.setBody(body == null ? null : Lti.write(body));
        TokenKey key = new TokenKey(platform.tokenUrl(), platform.clientId(), service.scope());
        Lock turn = turns.computeIfAbsent(platform.id(), id -> new ReentrantLock(true));
        turn.lock();
        try {
            requireNotPaused(platform);
            HTTPResponse response = send(request, key);
            if (response.getStatusCode() == 401) {
                // The LMS may have ended the token early.
                tokens.remove(key);
                response = send(request, key);
            }
            if (!response.indicatesSuccess()) {
                throw failure("The LMS answered ", response);
            }
            return response;
        } catch (IOException e) {
            throw new ServiceFailure(ServiceFailure.Kind.PASSING, "The call failed: " + e.getMessage() + ".");
        } catch (ServiceFailure failure) {
            if (!failure.retryAfter().isZero()) {
                pause(platform, failure.retryAfter());
            }
            throw failure;
        } finally {
            turn.unlock();
        }
    }

    /** Keeps all nodes from calling the LMS for this long. */
    public void pause(Platform platform, Duration time) {
        Sql.executeAnywhere(
                "update lti_platforms set paused_until = ? where id = ?",
                clock.instant().plus(time),
                platform.id());
    }

    private void requireNotPaused(Platform platform) throws ServiceFailure {
        String sql = "select 1 from lti_platforms where id = ? and paused_until > ?";
        if (!Sql.read(sql, row -> true, platform.id(), clock.instant()).isEmpty()) {
            throw new ServiceFailure(ServiceFailure.Kind.BUSY, "The LMS is busy or failing, so Umpire waits a little.");
        }
    }

    private HTTPResponse send(HTTPRequest request, TokenKey key) throws IOException, ServiceFailure {
        CachedToken cached = tokens.get(key);
        if (cached == null || !clock.instant().isBefore(cached.renewAt())) {
            cached = newToken(key);
            tokens.put(key, cached);
        }
        request.setAuthorization(cached.token().toAuthorizationHeader());
        return Calls.send(request, TIMEOUT);
    }

    /** Asks for one scope alone: Canvas refuses all if one is not granted, and Moodle drops that one in silence. */
    @SuppressWarnings("JavaUtilDate") // Nimbus takes no other type.
    private CachedToken newToken(TokenKey key) throws IOException, ServiceFailure {
        RSAKey signing = keys.signing();
        Instant now = Instant.now();
        JWTAuthenticationClaimsSet claims = new JWTAuthenticationClaimsSet(
                new ClientID(key.clientId()),
                List.of(new Audience(key.tokenUrl())),
                Date.from(now.plus(ASSERTION_LIFETIME)),
                null,
                // An LMS whose clock is a little behind ours would refuse a token from its future.
                Date.from(now.minusSeconds(5)),
                new JWTID());
        PrivateKeyJWT assertion = Failable.call(
                () -> new PrivateKeyJWT(claims, JWSAlgorithm.RS256, signing.toPrivateKey(), signing.getKeyID(), null));
        HTTPResponse response = Calls.send(
                new TokenRequest.Builder(URI.create(key.tokenUrl()), assertion, new ClientCredentialsGrant())
                        .scope(new Scope(key.scope()))
                        .build()
                        .toHTTPRequest(),
                TIMEOUT);
        if (!response.indicatesSuccess()) {
            ServiceFailure failure = failure("The LMS gave no access token, with ", response);
            // This fails every call alike, so the first that works again must not wait for hours.
            throw failure.kind() == ServiceFailure.Kind.BUSY
                    ? failure
                    : new ServiceFailure(ServiceFailure.Kind.PASSING, failure.sentence());
        }
        try {
            AccessToken token = AccessToken.parse(JSONObjectUtils.parse(requireNonNullElse(response.getBody(), "")));
            if (token.getScope() != null && !token.getScope().contains(key.scope())) {
                throw new ServiceFailure(
                        ServiceFailure.Kind.REFUSED,
                        "The LMS does not grant Umpire " + key.scope()
                                + ". Its admin can turn that service on for the tool.");
            }
            return new CachedToken(token, clock.instant().plusSeconds(Math.min(token.getLifetime(), 86_400) * 9 / 10));
        } catch (ParseException e) {
            throw new IOException("the LMS's access token cannot be read", e);
        }
    }

    /** Canvas has told its rate limit by 403 as well as by 429. Moodle's 409 is for a timestamp that is not newer than its own. */
    private static ServiceFailure failure(String opening, HTTPResponse response) {
        int status = response.getStatusCode();
        String sentence = opening + Calls.describe(response);
        long asked = NumberUtils.toLong(response.getHeaderValue("Retry-After"));
        if (status == 429
                || (status == 403 && sentence.contains("Rate Limit Exceeded"))
                || (status == 503 && asked > 0)) {
            return new ServiceFailure(
                    ServiceFailure.Kind.BUSY,
                    sentence,
                    asked > 0 ? Duration.ofSeconds(Math.min(asked, LONGEST_PAUSE.toSeconds())) : USUAL_PAUSE);
        }
        boolean passing =
                status >= 500 || status == 408 || status == 409 || (status == 400 && sentence.contains("timestamp"));
        return new ServiceFailure(passing ? ServiceFailure.Kind.PASSING : ServiceFailure.Kind.REFUSED, sentence);
    }
}
