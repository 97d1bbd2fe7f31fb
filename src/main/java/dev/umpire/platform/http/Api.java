package dev.umpire.platform.http;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.platform.Environment;
import dev.umpire.platform.Saved;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.HttpHeaders;
import org.jboss.resteasy.reactive.RestResponse;

/** The HTTP interface for programs. */
public final class Api {
    public static final String BASE = "/api/v1";

    private Api() {}

    /**
     * Returns the server's public address, or else the one by which the request reached it. It goes into links and
     * commands, so only a plain host name is trusted.
     */
    public static String origin(HttpServerRequest request) {
        return PublicUrl.from(Environment.system()).orElseGet(() -> askedFor(request));
    }

    private static String askedFor(HttpServerRequest request) {
        String host = requireNonNullElse(request.getHeader(HttpHeaders.HOST), "");
        String scheme = "https".equals(request.getHeader("X-Forwarded-Proto")) ? "https" : "http";
        return scheme + "://" + (host.matches("[\\w.:\\[\\]-]+") ? host : "localhost");
    }

    /** Answers with 201 if the value is new, and else with 200. */
    public static <T> RestResponse<T> answer(Saved<T> made) {
        return RestResponse.status(made.isNew() ? RestResponse.Status.CREATED : RestResponse.Status.OK, made.value());
    }

    static boolean serves(String path) {
        return path.startsWith("/api/");
    }

    /** Whether the request has been matched to a route of the API, however its path was spelled. */
    public static boolean serves(ResourceInfo route) {
        jakarta.ws.rs.Path path = route.getResourceClass().getAnnotation(jakarta.ws.rs.Path.class);
        return path != null && serves(path.value());
    }
}
