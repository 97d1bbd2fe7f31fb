package dev.umpire.platform.http;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.umpire.platform.Refusal;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.json.Json;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An error, as RFC 9457 describes it.
 *
 * @param field the field at fault; left out when there is none
 */
public record ProblemDetails(
        String type,
        String title,
        int status,
        String detail,
        String code,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String field) {
    static final String MEDIA_TYPE = "application/problem+json";

    public static ProblemDetails of(Refusal refusal) {
        String title = HttpResponseStatus.valueOf(refusal.status()).reasonPhrase();
        return new ProblemDetails(
                "about:blank",
                title,
                refusal.status(),
                refusal.detail(),
                refusal.code(),
                refusal.field().orElse(null));
    }

    static Map<String, String> headers(Refusal refusal) {
        Map<String, String> headers = new HashMap<>();
        refusal.retryAfter().ifPresent(wait -> headers.put("Retry-After", Long.toString(wait.toSeconds())));
        if (refusal.status() == 401) {
            headers.put("WWW-Authenticate", "Bearer");
        }
        return headers;
    }

    /** Answers a request that never reaches a REST resource. */
    public static void send(HttpServerResponse response, Refusal refusal) {
        response.headers().addAll(headers(refusal)).set("Content-Type", MEDIA_TYPE);
        response.setStatusCode(refusal.status()).end(Json.encode(of(refusal)));
    }
}
