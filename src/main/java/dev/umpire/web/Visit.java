package dev.umpire.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.umpire.account.Authentication;
import dev.umpire.account.Caller;
import dev.umpire.account.Sessions;
import dev.umpire.platform.Environment;
import dev.umpire.platform.http.Api;
import dev.umpire.platform.http.Paging;
import dev.umpire.platform.http.PublicUrl;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.RawString;
import io.quarkus.qute.TemplateInstance;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.codec.binary.Base64;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** One request for a page: who asks, what they sent, and the ways to answer. */
public final class Visit {
    static final String HTML = "text/html;charset=UTF-8";

    private static final Duration FLASH_LIFETIME = Duration.ofMinutes(1);
    private static final Duration BROWSER_LIFETIME = Duration.ofDays(365);
    private static final int LONGEST_FLASH = 500;

    /** Matches a path on this server. Browsers take a second slash or a backslash for the start of another host. */
    private static final Pattern OWN_PATH = Pattern.compile("/(?!/)[!-~&&[^\\\\]]{0,2000}");

    @CheckedTemplate(basePath = "")
    private static final class Templates {
        static native TemplateInstance fragment(RawString html);
    }

    private final RoutingContext context;
    private final InstantSource clock;
    private volatile boolean identified;
    private volatile @Nullable Form form;
    private volatile @Nullable String proof;

    Visit(RoutingContext context, InstantSource clock) {
        this.context = context;
        this.clock = clock;
    }

    public RoutingContext context() {
        return context;
    }

    public Instant now() {
        return clock.instant();
    }

    public String origin() {
        return Api.origin(context.request());
    }

    /** Returns a query parameter, or an empty string. */
    public String parameter(String name) {
        return requireNonNullElse(context.request().getParam(name), "").strip();
    }

    /** The path on this server that the parameter {@code next} asks to go on to, or else the home page. */
    public String next() {
        String wanted = parameter("next");
        return OWN_PATH.matcher(wanted).matches() ? wanted : "/";
    }

    /** The page of a list that the parameter {@code after} asks for. */
    public Paging paging(int size) {
        return Paging.of(size, parameter("after"));
    }

    void markIdentified() {
        identified = true;
    }

    /** False when no route matched, so that nobody looked for a session. */
    boolean isIdentified() {
        return identified;
    }

    public Optional<Caller> visitor() {
        return Authentication.callerIfAny(context);
    }

    /** Returns the signed-in caller. Anybody else is refused, and so sent to sign in. */
    public Caller caller() {
        return visitor().orElseThrow(Authentication::tokenNeeded);
    }

    void accept(Form checked) {
        form = checked;
    }

    boolean hasForm() {
        return form != null;
    }

    /** Returns the form of a POST. A {@link RawBody} route has it only once {@link Forms} has received it. */
    public Form form() {
        return requireNonNull(form);
    }

    /** The CSRF token, which only this browser has. */
    public String proof() {
        String known = proof;
        if (known == null) {
            known = CsrfGuard.proofOf(context);
            proof = known;
        }
        return known;
    }

    /** Sets the session's cookies. Unless the session is {@code kept}, it ends when the browser is closed. */
    public Caller startSession(Sessions.Session session, boolean kept) {
        Cookies.SESSION.write(context, session.secret(), kept ? session.lifetime() : null);
        if (!session.browser().isEmpty()) {
            Cookies.SIGNED_IN_BEFORE.write(context, session.browser(), BROWSER_LIFETIME);
        }
        return session.caller();
    }

    /** Returns the secret that this browser got when somebody last signed in on it, or an empty string. */
    public String browser() {
        return Cookies.SIGNED_IN_BEFORE.read(context);
    }

    public void endSession() {
        Cookies.SESSION.erase(context);
    }

    /** Whether htmx sent the request, and will put the answer into the open page. */
    public boolean wantsFragment() {
        return context.request().headers().contains("HX-Request");
    }

    public Response page(TemplateInstance template) {
        return answer(template).build();
    }

    /** Answers with a fragment for the open page. A browser without scripts gets it as a page of its own. */
    public Response fragment(TemplateInstance template) {
        return page(wantsFragment() ? template : Templates.fragment(new RawString(render(template))));
    }

    /** Answers with a fragment that replaces the whole content of the open page. */
    public Response instead(TemplateInstance template) {
        return Response.fromResponse(fragment(template))
                .header("HX-Retarget", "#main")
                .header("HX-Reswap", "innerHTML show:window:top")
                .build();
    }

    /**
     * Answers with an error that goes at the top of the form or fragment that asked, which otherwise stays as it is.
     */
    public Response.ResponseBuilder complain(TemplateInstance template) {
        // The status is 200: htmx shows no other answer, and a browser would log a user's typo as an error.
        return answer(template)
                .header("HX-Retarget", "this")
                .header("HX-Reselect", ".complaint")
                .header("HX-Reswap", "afterbegin");
    }

    Response.ResponseBuilder answer(TemplateInstance template) {
        return Response.ok(render(template), HTML).header(HttpHeaders.CACHE_CONTROL, "no-store");
    }

    private String render(TemplateInstance template) {
        return template.setAttribute("visit", this).render();
    }

    /** Redirects to a path on this server, which must be safe to put in a header. */
    public Response goTo(String path) {
        return redirect(path).build();
    }

    /** Redirects, and shows a flash message at the top of the next page. */
    public Response goTo(String path, String flash) {
        Cookies.NEWS.write(
                context,
                Base64.encodeBase64URLSafeString(
                        StringUtils.abbreviate(flash, LONGEST_FLASH).getBytes(UTF_8)),
                FLASH_LIFETIME);
        return goTo(path);
    }

    /** Redirects to another server, whose address must be one that an admin has set. */
    public Response leaveFor(URI url) {
        return redirectTo(url.toASCIIString()).build();
    }

    /** Without a public address the location stays relative, since only the browser knows the one by which it came. */
    Response.ResponseBuilder redirect(String path) {
        return redirectTo(PublicUrl.from(Environment.system()).orElse("") + path);
    }

    private Response.ResponseBuilder redirectTo(String location) {
        Response.ResponseBuilder response = wantsFragment()
                ? Response.noContent().header("HX-Redirect", location)
                : Response.status(Response.Status.SEE_OTHER).header(HttpHeaders.LOCATION, location);
        return response.header(HttpHeaders.CACHE_CONTROL, "no-store");
    }

    /** Returns the flash message, or an empty string, and clears it. */
    String takeFlash() {
        String flash = Cookies.NEWS.read(context);
        if (!flash.isEmpty()) {
            Cookies.NEWS.erase(context);
        }
        return new String(Base64.decodeBase64(flash), UTF_8);
    }
}
