package dev.umpire.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.platform.Refusal;
import dev.umpire.platform.Secrets;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.core.HttpHeaders;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Refuses a form that another site had the browser send. */
final class Forgery {
    static final String FIELD = "proof";

    private static final Pattern PROOF = Pattern.compile("[\\w-]{32}");
    private static final Duration PROOF_LIFETIME = Duration.ofDays(365);

    private Forgery() {}

    /** The browser's proof, which it is given now if it has none. It outlasts sessions, and so does a half-filled form. */
    static String proofOf(RoutingContext context) {
        String proof = Cookies.PROOF.read(context);
        if (!PROOF.matcher(proof).matches()) {
            proof = Secrets.of(24);
            Cookies.PROOF.write(context, proof, PROOF_LIFETIME);
        }
        return proof;
    }

    /** By the browser's own word. It gives the first header only to TLS and to localhost. */
    static void requireOwnOrigin(HttpServerRequest request) {
        String site = request.getHeader("Sec-Fetch-Site");
        String origin = request.getHeader("Origin");
        boolean own = site != null
                ? site.equals("same-origin") || site.equals("none")
                : origin == null
                        || StringUtils.substringAfter(origin, "://")
                                .equalsIgnoreCase(request.getHeader(HttpHeaders.HOST));
        if (!own) {
            throw Refusal.forbidden("Another site sent this form, so nothing was done.");
        }
    }

    static void requireProof(RoutingContext context, Form form) {
        String expected = Cookies.PROOF.read(context);
        if (expected.isEmpty()
                || !MessageDigest.isEqual(
                        expected.getBytes(UTF_8), form.text(FIELD).getBytes(UTF_8))) {
            throw Refusal.forbidden(
                    "This form is out of date, or your browser keeps no cookies for this site, so nothing was done. Load the page again.");
        }
    }
}
