package dev.umpire.platform.http;

import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;

/**
 * Deals with the rest of a body after an early refusal. Most clients read no answer until they have sent everything,
 * and would see a reset connection instead of the refusal, so the rest is read and dropped for a while.
 */
final class UnreadBodies {
    private static final String INVITED = UnreadBodies.class.getName();
    private static final long PATIENCE_MILLIS = 30_000;

    void register(@Observes Filters filters) {
        filters.register(UnreadBodies::watch, 1000);
    }

    /** Tells a client that sent {@code Expect: 100-continue} to go ahead. */
    static void invite(RoutingContext context) {
        if (awaitsInvitation(context)) {
            context.put(INVITED, true);
            context.response().writeContinue();
        }
    }

    private static boolean awaitsInvitation(RoutingContext context) {
        return "100-continue".equalsIgnoreCase(context.request().getHeader("Expect")) && context.get(INVITED) == null;
    }

    private static void watch(RoutingContext context) {
        HttpServerRequest request = context.request();
        if (RequestBodies.isAnnounced(request)) {
            io.vertx.core.Context eventLoop = Vertx.currentContext();
            context.addHeadersEndHandler(unused -> {
                // Its next request would be taken for the body that it never sent.
                if (awaitsInvitation(context)) {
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
                    PATIENCE_MILLIS, unused -> request.connection().close());
            request.handler(dropped -> {});
            request.endHandler(unused -> vertx.cancelTimer(timer));
            request.resume();
        }
    }
}
