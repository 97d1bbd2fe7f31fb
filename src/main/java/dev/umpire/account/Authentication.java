package dev.umpire.account;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.umpire.platform.RateLimit;
import dev.umpire.platform.RateLimits;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.http.Api;
import dev.umpire.platform.http.ClientAddresses;
import io.quarkus.arc.Unremovable;
import io.quarkus.vertx.http.runtime.CurrentVertxRequest;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.HttpHeaders;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.codec.binary.Base64;
import org.apache.commons.lang3.StringUtils;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;

/** Identifies the caller of each request, and applies the account's rate limit. */
@Singleton
public final class Authentication {
    /** The code of the refusal that a request gets when it comes with neither a token nor a session. */
    public static final String TOKEN_NEEDED = "token_needed";

    private static final String CALLER = Caller.class.getName();
    private static final Pattern BEARER = Pattern.compile("(?i)Bearer +(\\S+) *");

    private static final Pattern BASIC = Pattern.compile("(?i)Basic +([A-Za-z0-9+/=]+) *");
    private static final String TAKES_BASIC = CALLER + ".basic";

    private static final String SESSION = CALLER + ".session";

    private final Tokens tokens;
    private final ClientAddresses addresses;
    private final RateLimit requests;

    Authentication(Tokens tokens, ClientAddresses addresses, RateLimits limits) {
        this.addresses = addresses;
        this.tokens = tokens;
        this.requests = limits.create("requests from this account", 200, Duration.ofMillis(100));
    }

    /** Returns the caller of a route that is not {@link OpenToAll}. */
    public static Caller caller(RoutingContext context) {
        return callerIfAny(context).orElseThrow();
    }

    /** Lets a route that is not {@link OpenToAll} take its caller as a {@code @Context} parameter. */
    @Produces
    @Unremovable
    static Caller current(CurrentVertxRequest request) {
        return caller(request.getCurrent());
    }

    public static Optional<Caller> callerIfAny(RoutingContext context) {
        return Optional.ofNullable(context.get(CALLER));
    }

    public static Refusal tokenNeeded() {
        return Refusal.notSignedIn(
                        "Send the header 'Authorization: Bearer <token>'. Get a token with POST /api/v1/tokens.")
                .withCode(TOKEN_NEEDED)
                .onPages("You are not signed in, so nothing was done.");
    }

    @ServerRequestFilter(nonBlocking = true, priority = Priorities.AUTHENTICATION)
    public Uni<Void> authenticate(ResourceInfo route, RoutingContext context) {
        OpenToAll open = route.getResourceMethod().getAnnotation(OpenToAll.class);
        boolean sentToken = context.request().headers().contains(HttpHeaders.AUTHORIZATION);
        if (!Api.serves(route) || (open != null && (!sentToken || open.ignoresToken()))) {
            return Uni.createFrom().voidItem();
        }
        context.put(TAKES_BASIC, open != null && open.takesBasic());
        return Uni.createFrom().completionStage(identify(tokens, context).thenAccept(caller -> admit(caller, context)));
    }

    /** Identifies the caller of a page by their session. If the session has ended, the request has no caller. */
    public CompletableFuture<Void> resume(String session, RoutingContext context) {
        context.put(SESSION, session);
        return tokens.recogniseSession(session)
                .thenAccept(holder -> holder.ifPresent(caller -> admit(caller, context)));
    }

    private void admit(Caller caller, RoutingContext context) {
        requests.take(Long.toString(caller.accountId()));
        context.put(CALLER, caller.in(addresses.originOf(context.request()), null));
    }

    /** Holds the request's caller to an exam. */
    public static void confine(RoutingContext context, ExamScope exam) {
        Caller caller = caller(context);
        context.put(CALLER, caller.in(caller.origin(), exam));
    }

    /** Checks the credentials of a long request again, since its token may have been revoked or its role changed. */
    public CompletableFuture<Caller> identifyAgain(RoutingContext context) {
        String session = context.get(SESSION);
        return session == null
                ? identify(tokens, context)
                : tokens.recogniseSession(session).thenApply(holder -> holder.orElseThrow(Authentication::tokenNeeded));
    }

    static CompletableFuture<Caller> identify(Tokens tokens, RoutingContext context) {
        String header = requireNonNullElse(context.request().getHeader(HttpHeaders.AUTHORIZATION), "");
        Matcher bearer = BEARER.matcher(header);
        if (bearer.matches()) {
            return tokens.recognise(bearer.group(1));
        }
        Matcher basic = BASIC.matcher(header);
        if (basic.matches() && context.get(TAKES_BASIC, false)) {
            return tokens.recognise(
                    StringUtils.substringAfter(new String(Base64.decodeBase64(basic.group(1)), UTF_8), ":"));
        }
        return CompletableFuture.failedFuture(tokenNeeded());
    }
}
