package dev.umpire.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.umpire.account.Authentication;
import dev.umpire.account.Caller;
import dev.umpire.account.SignIn;
import dev.umpire.platform.http.Api;
import dev.umpire.platform.http.Paging;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.RawString;
import io.quarkus.qute.TemplateInstance;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import org.apache.commons.codec.binary.Base64;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** One request for a page: who asks, what they sent, and the ways to answer. */
public final class Visit {
    static final String HTML = "text/html;charset=UTF-8";

    private static final Duration NEWS_LIFETIME = Duration.ofMinutes(1);
    private static final Duration BROWSER_LIFETIME = Duration.ofDays(365);
    private static final int LONGEST_NEWS = 500;

    @CheckedTemplate(basePath = "")
    private static final class Templates {
        static native TemplateInstance piece(RawString html);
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

    /** A query parameter; empty when it is absent. */
    public String parameter(String name) {
        return requireNonNullElse(context.request().getParam(name), "").strip();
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

    /** Somebody who has not signed in is sent to do so. */
    public Caller caller() {
        return visitor().orElseThrow(Authentication::tokenNeeded);
    }

    void accept(Form checked) {
        form = checked;
    }

    boolean hasForm() {
        return form != null;
    }

    /** Of a POST to a route that is not marked {@link RawBody}. */
    public Form form() {
        return requireNonNull(form);
    }

    String proof() {
        String known = proof;
        if (known == null) {
            known = Forgery.proofOf(context);
            proof = known;
        }
        return known;
    }

    /** Without a lifetime, the browser forgets it when it is closed. */
    public void startSession(SignIn.Session session, @Nullable Duration lifetime) {
        Cookies.SESSION.write(context, session.secret(), lifetime);
        Cookies.SIGNED_IN_BEFORE.write(context, session.browser(), BROWSER_LIFETIME);
    }

    /** The secret that this browser got when somebody last signed in on it; empty if it has none. */
    public String browser() {
        return Cookies.SIGNED_IN_BEFORE.read(context);
    }

    public void endSession() {
        Cookies.SESSION.erase(context);
    }

    /** Whether htmx asks, and will put the answer into the page that is open. */
    public boolean wantsPiece() {
        return context.request().headers().contains("HX-Request");
    }

    public Response page(TemplateInstance template) {
        return answer(template).build();
    }

    /** A piece for the page that is open. A browser that runs no script gets it as a page of its own. */
    public Response piece(TemplateInstance template) {
        return page(wantsPiece() ? template : Templates.piece(new RawString(render(template))));
    }

    /** A piece that takes the place of all that the open page shows. */
    public Response instead(TemplateInstance template) {
        return Response.fromResponse(piece(template))
                .header("HX-Retarget", "#main")
                .header("HX-Reswap", "innerHTML show:window:top")
                .build();
    }

    /** Goes at the top of the form or piece that asked, which stays as it is. */
    Response.ResponseBuilder complain(TemplateInstance template) {
        // With 200: htmx shows no other answer, and a browser would log a typing mistake as an error.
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

    /** The path is on this server, and fit for a header. */
    public Response goTo(String path) {
        return redirect(path).build();
    }

    /** The next page says {@code news} at its top. */
    public Response goTo(String path, String news) {
        Cookies.NEWS.write(
                context,
                Base64.encodeBase64URLSafeString(
                        StringUtils.abbreviate(news, LONGEST_NEWS).getBytes(UTF_8)),
                NEWS_LIFETIME);
        return goTo(path);
    }

    /** The location stays relative, as only the browser knows the address that it came by. */
    Response.ResponseBuilder redirect(String path) {
        Response.ResponseBuilder response = wantsPiece()
                ? Response.noContent().header("HX-Redirect", path)
                : Response.status(Response.Status.SEE_OTHER).header(HttpHeaders.LOCATION, path);
        return response.header(HttpHeaders.CACHE_CONTROL, "no-store");
    }

    /** Empty when there is none. It is said only once. */
    String takeNews() {
        String news = Cookies.NEWS.read(context);
        if (!news.isEmpty()) {
            Cookies.NEWS.erase(context);
        }
        return new String(Base64.decodeBase64(news), UTF_8);
    }
}
