package dev.umpire.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.account.Authentication;
import dev.umpire.account.Caller;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Secrets;
import dev.umpire.platform.http.Api;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.core.HttpHeaders;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Guards against cross-site request forgery, and against a page that was opened by another account. */
final class CsrfGuard {
    static final String FIELD = "proof";

    /** The header in which scripts name the account that their page was made for. */
    private static final String ACCOUNT_HEADER = "Page-Account";

    private static final Pattern PROOF = Pattern.compile("[\\w-]{32}");
    private static final Duration PROOF_LIFETIME = Duration.ofDays(365);

    private CsrfGuard() {}

    /** Returns the browser's CSRF token, issuing one if need be. It outlasts sessions, as a half-filled form does. */
    static String proofOf(RoutingContext context) {
        String proof = Cookies.PROOF.read(context);
        if (!PROOF.matcher(proof).matches()) {
            proof = Secrets.of(24);
            Cookies.PROOF.write(context, proof, PROOF_LIFETIME);
        }
        return proof;
    }

    /** Returns what a form must repeat: the CSRF token, a dot, and the id of the page's account, if any. */
    static String fieldOf(Visit visit) {
        return visit.proof() + "." + accountOf(visit.context());
    }

    /** Returns the id of the signed-in account, or an empty string. */
    static String accountOf(RoutingContext context) {
        return Authentication.callerIfAny(context)
                .map(caller -> Long.toString(caller.accountId()))
                .orElse("");
    }

    /**
     * Refuses a script's request if another account is now signed in. Reads count too, or a fragment would bring that
     * account's forms into the old page.
     */
    static void requireSameAccount(RoutingContext context) {
        requireAccount(context, context.request().getHeader(ACCOUNT_HEADER));
    }

    /** A request with no caller passes, since the route itself refuses it if it needs one. */
    private static void requireAccount(RoutingContext context, @Nullable String ofPage) {
        Optional<Caller> caller = Authentication.callerIfAny(context);
        if (caller.isPresent()
                && !StringUtils.isEmpty(ofPage)
                && !accountOf(context).equals(ofPage)) {
            String username = caller.get().username();
            throw Refusal.forbidden("This page was opened by another account, and " + username
                    + " is signed in now, so nothing was done. Sign in again in a new tab, or load this page again to go on as "
                    + username + ".");
        }
    }

    /**
     * Refuses a request that the browser says came from another site. It sends Sec-Fetch-Site only to TLS and
     * localhost.
     */
    static void requireOwnOrigin(HttpServerRequest request) {
        String site = request.getHeader("Sec-Fetch-Site");
        String origin = request.getHeader("Origin");
        boolean own = site != null
                ? site.equals("same-origin") || site.equals("none")
                : origin == null
                        || origin.equals(Api.origin(request))
                        || StringUtils.substringAfter(origin, "://")
                                .equalsIgnoreCase(request.getHeader(HttpHeaders.HOST));
        if (!own) {
            throw Refusal.forbidden("Another site sent this form, so nothing was done.");
        }
    }

    static void requireProof(RoutingContext context, Form form) {
        String expected = Cookies.PROOF.read(context);
        String sent = form.text(FIELD);
        if (expected.isEmpty()
                || !MessageDigest.isEqual(
                        expected.getBytes(UTF_8),
                        StringUtils.substringBefore(sent, '.').getBytes(UTF_8))) {
            throw Refusal.forbidden(
                    "This form is out of date, or your browser keeps no cookies for this site, so nothing was done. Load the page again.");
        }
        requireAccount(context, StringUtils.substringAfter(sent, '.'));
    }
}
