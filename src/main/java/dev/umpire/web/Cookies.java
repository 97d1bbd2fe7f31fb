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
    /** Outlasts the session, so that wrong passwords sent by others do not stop this browser from signing in. */
    SIGNED_IN_BEFORE,

    /** What every form must repeat, and no other site can know. */
    PROOF,

    /** A sentence for the page that follows a redirect. */
    NEWS;

    private static boolean isSecure(RoutingContext context) {
        return Api.origin(context.request()).startsWith("https:");
    }

    /** A browser takes a name with this prefix only from this very host, so a neighbour on the campus cannot plant one. */
    private String nameIn(RoutingContext context) {
        return (isSecure(context) ? "__Host-" : "") + "umpire_" + name().toLowerCase(Locale.ROOT);
    }

    /** Empty when the request has none. */
    String read(RoutingContext context) {
        Cookie cookie = context.request().getCookie(nameIn(context));
        return cookie == null ? "" : cookie.getValue();
    }

    /** Without a lifetime, it lasts until the browser is closed. */
    void write(RoutingContext context, String value, @Nullable Duration lifetime) {
        Cookie cookie = Cookie.cookie(nameIn(context), value)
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
