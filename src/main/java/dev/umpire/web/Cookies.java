package dev.umpire.web;

import dev.umpire.platform.http.Api;
import io.vertx.core.http.Cookie;
import io.vertx.core.http.CookieSameSite;
import io.vertx.ext.web.RoutingContext;
import java.time.Duration;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The site's cookies. No script can read them, and other sites send them only by following a link. */
enum Cookies {
    SESSION,
    /** Identifies a known browser after its session, so that others' wrong passwords do not stop it from signing in. */
    SIGNED_IN_BEFORE,

    /** The CSRF token, which every form must repeat. */
    PROOF,

    /** Binds a launch from an LMS to the browser in which it began. */
    LAUNCH,
    /** The flash message for the page that follows a redirect. */
    NEWS;

    private static boolean isSecure(RoutingContext context) {
        return Api.origin(context.request()).startsWith("https:");
    }

    /** A browser accepts a {@code __Host-} cookie only from this exact host, so a sibling domain cannot plant one. */
    private String nameIn(RoutingContext context) {
        return (isSecure(context) ? "__Host-" : "") + "umpire_" + name().toLowerCase(Locale.ROOT);
    }

    /** Returns the cookie's value, or an empty string. */
    String read(RoutingContext context) {
        return read(context, "");
    }

    /** Reads one of several cookies of this kind, which the end of their names tells apart. */
    String read(RoutingContext context, String suffix) {
        Cookie cookie = context.request().getCookie(nameIn(context) + suffix);
        return cookie == null ? "" : cookie.getValue();
    }

    /** Sets the cookie. Without a lifetime, it lasts until the browser is closed. */
    void write(RoutingContext context, String value, @Nullable Duration lifetime) {
        write(context, "", value, lifetime);
    }

    void write(RoutingContext context, String suffix, String value, @Nullable Duration lifetime) {
        Cookie cookie = Cookie.cookie(nameIn(context) + suffix, value)
                .setPath("/")
                .setHttpOnly(true)
                .setSameSite(CookieSameSite.LAX)
                .setSecure(isSecure(context));
        context.response().addCookie(lifetime == null ? cookie : cookie.setMaxAge(lifetime.toSeconds()));
    }

    void erase(RoutingContext context) {
        write(context, "", Duration.ZERO);
    }
}
