package dev.umpire.account;

import dev.umpire.platform.http.Errors;
import dev.umpire.platform.http.ProblemDetails;
import dev.umpire.platform.http.SafeUrls;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpVersion;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import java.util.regex.Pattern;

/** Restricts the metrics to admins, and to callers on this machine that came through no proxy. */
record MetricsGuard(Tokens tokens) {
    private static final Pattern PROXY_HEADER = Pattern.compile("(?i)forwarded|via|x-real-ip|x-forwarded-.*");

    void register(@Observes Filters filters) {
        filters.register(this::guard, 100);
    }

    private void guard(RoutingContext context) {
        if (!context.normalizedPath().startsWith("/q/metrics") || isLocal(context.request())) {
            context.next();
            return;
        }
        io.vertx.core.Future.fromCompletionStage(
                        Authentication.identify(tokens, context)
                                .thenAccept(caller -> caller.requireAdmin("read the metrics")),
                        context.vertx().getOrCreateContext())
                .onSuccess(admitted -> context.next())
                .onFailure(
                        cause -> ProblemDetails.send(context.response(), Errors.refusalFor(cause, context.request())));
    }

    private static boolean isLocal(HttpServerRequest request) {
        String address = request.connection().remoteAddress().hostAddress();
        return (address.startsWith("127.") || address.equals("0:0:0:0:0:0:0:1"))
                && request.headers().names().stream().noneMatch(PROXY_HEADER.asMatchPredicate())
                // A proxy may add no header. Then nginx still shows in the HTTP version, and HAProxy in the host.
                && request.version() != HttpVersion.HTTP_1_0
                && request.authority() != null
                && SafeUrls.isLoopback(request.authority().host());
    }
}
