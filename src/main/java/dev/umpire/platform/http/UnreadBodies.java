package dev.umpire.platform.http;

import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;

/**
 * Drains the rest of a body after an early refusal. Most clients read no answer until they have sent everything,
 * and would see a reset connection instead of the refusal, so the rest is read and dropped for a while.
 */
final class UnreadBodies {
    private static final String CONTINUE_SENT = UnreadBodies.class.getName();
    private static final long DRAIN_TIMEOUT_MILLIS = 30_000;

    void register(@Observes Filters filters) {
        filters.register(UnreadBodies::watch, 1000);
    }

    /** Tells a client that sent {@code Expect: 100-continue} to go ahead. */
    static void sendContinue(RoutingContext context) {
        if (awaitsContinue(context)) {
            context.put(CONTINUE_SENT, true);
            context.response().writeContinue();
        }
    }

    private static boolean awaitsContinue(RoutingContext context) {
        return "100-continue".equalsIgnoreCase(context.request().getHeader("Expect"))
                && context.get(CONTINUE_SENT) == null;
    }

    private static void watch(RoutingContext context) {
        HttpServerRequest request = context.request();
        if (RequestBodies.isAnnounced(request)) {
            io.vertx.core.Context eventLoop = Vertx.currentContext();
            context.addHeadersEndHandler(unused -> {
                // Otherwise the client's next request would be taken for the body that it never sent.
                if (awaitsContinue(context)) {
                    context.response().putHeader("Connection", "close");
                }
            });
            context.addEndHandler(unused -> {
                if (!request.isEnded()) {
                    eventLoop.runOnContext(nothing -> drain(request, context.vertx()));
                }
            });
        }
        context.next();
    }

    private static void drain(HttpServerRequest request, Vertx vertx) {
        if (!request.isEnded()) {
            long timer = vertx.setTimer(
                    DRAIN_TIMEOUT_MILLIS, unused -> request.connection().close());
            request.handler(dropped -> {});
            request.endHandler(unused -> vertx.cancelTimer(timer));
            request.resume();
        }
    }
}
