package dev.umpire.web;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.platform.Refusal;
import io.vertx.core.MultiMap;
import io.vertx.ext.web.RoutingContext;
import java.time.Duration;
import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.lang3.StringUtils;

/** What differs for a page that an LMS shows in its frame. */
public final class LmsFrame {
    private static final String FRAMED = LmsFrame.class.getName();
    private static final String POLICY = "Content-Security-Policy";

    /** Launches in several tabs at once each have a cookie, named by this much of their state. */
    private static final int NAME_LENGTH = 8;

    private LmsFrame() {}

    /** Lets these origins frame the answer, and receive its form. A post from any other site is refused. */
    public static void admit(Visit visit, List<String> origins) {
        RoutingContext context = visit.context();
        context.put(FRAMED, true);
        String listed = String.join(" ", origins);
        if (!origins.isEmpty()) {
            context.addHeadersEndHandler(unused -> {
                MultiMap headers = context.response().headers();
                headers.set(
                        POLICY,
                        String.valueOf(headers.get(POLICY))
                                .replace("form-action 'self'", "form-action 'self' " + listed)
                                .replace("frame-ancestors 'none'", "frame-ancestors " + listed));
            });
        }
        // A browser sends "null" for an LMS that gives no referrers. The token or the ticket then has to do.
        String origin = requireNonNullElse(context.request().getHeader("Origin"), "null");
        if (!origin.equals("null") && !origin.equals(visit.origin()) && !origins.contains(origin)) {
            throw Refusal.forbidden(Refusal.quote(origin) + " sent this form, and is no address of a registered LMS."
                    + " If it should be, an admin of Umpire can add it under Admin, LMS.");
        }
    }

    static boolean wasAdmitted(Visit visit) {
        return visit.context().get(FRAMED, false);
    }

    /** Refuses a form that did not come from one of our own pages. */
    public static void requireOwnForm(Visit visit) {
        CsrfGuard.requireOwnOrigin(visit.context().request());
    }

    /** Whether the request is known to be for a tab of its own, where our cookies work. */
    public static boolean isTab(Visit visit, String state) {
        String destination = visit.context().request().getHeader("Sec-Fetch-Dest");
        return destination == null ? !secretOf(visit, state).isEmpty() : destination.equals("document");
    }

    public static void keepSecret(Visit visit, String state, String secret, Duration lifetime) {
        Cookies.LAUNCH.write(visit.context(), suffixOf(state), secret, lifetime);
    }

    /** Returns the secret in the launch's cookie, or an empty string. */
    public static String secretOf(Visit visit, String state) {
        return Cookies.LAUNCH.read(visit.context(), suffixOf(state));
    }

    public static void forgetSecret(Visit visit, String state) {
        keepSecret(visit, state, "", Duration.ZERO);
    }

    private static String suffixOf(String state) {
        return "_" + StringUtils.left(DigestUtils.sha256Hex(state), NAME_LENGTH);
    }
}
