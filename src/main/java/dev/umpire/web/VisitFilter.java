package dev.umpire.web;

import dev.umpire.account.Authentication;
import dev.umpire.platform.http.Api;
import dev.umpire.platform.http.RawBody;
import dev.umpire.platform.http.RequestBodies;
import io.quarkus.arc.Unremovable;
import io.quarkus.vertx.http.runtime.CurrentVertxRequest;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.ResourceInfo;
import java.lang.reflect.Method;
import java.time.InstantSource;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;

/** Prepares the {@link Visit} of each request for a page, holding no thread meanwhile. */
@Singleton
public record VisitFilter(Authentication authentication, Forms forms, InstantSource clock) {
    @ServerRequestFilter(nonBlocking = true, priority = Priorities.AUTHENTICATION)
    public Uni<Void> prepare(ResourceInfo route, RoutingContext context) {
        if (Api.serves(route)) {
            return Uni.createFrom().voidItem();
        }
        Visit visit = of(context);
        String session = Cookies.SESSION.read(context);
        CompletableFuture<Void> identified =
                session.isEmpty() ? CompletableFuture.completedFuture(null) : authentication.resume(session, context);
        Executor eventLoop = onto(Vertx.currentContext());
        return Uni.createFrom()
                .completionStage(identified.thenComposeAsync(
                        unused -> {
                            visit.markIdentified();
                            if (!route.getResourceMethod().isAnnotationPresent(CarriesCredentials.class)) {
                                CsrfGuard.requireSameAccount(context);
                            }
                            return context.request().method().equals(HttpMethod.POST)
                                    ? receive(route.getResourceMethod(), visit)
                                    : CompletableFuture.completedFuture(null);
                        },
                        eventLoop));
    }

    private static Executor onto(io.vertx.core.Context eventLoop) {
        return task -> eventLoop.runOnContext(unused -> task.run());
    }

    /**
     * Reads a small form at once, even for a {@link RawBody} route, so that its arrival time does not wait for a
     * worker.
     */
    private CompletableFuture<Void> receive(Method route, Visit visit) {
        RoutingContext context = visit.context();
        if (route.getDeclaringClass().isAnnotationPresent(FromLms.class)) {
            return forms.receiveSmall(context).thenAccept(visit::accept);
        }
        CsrfGuard.requireOwnOrigin(context.request());
        if (route.isAnnotationPresent(RawBody.class)
                && RequestBodies.declaredLength(context.request()).orElse(Long.MAX_VALUE) > Forms.SMALL) {
            return CompletableFuture.completedFuture(null);
        }
        return forms.receiveSmall(context).thenAccept(form -> {
            if (!route.isAnnotationPresent(CarriesCredentials.class)) {
                CsrfGuard.requireProof(context, form);
            }
            visit.accept(form);
        });
    }

    Visit of(RoutingContext context) {
        return (Visit) context.data().computeIfAbsent(Visit.class.getName(), key -> new Visit(context, clock));
    }

    /** Lets a route take the visit as a {@code @Context} parameter. */
    @Produces
    @Unremovable
    Visit current(CurrentVertxRequest request) {
        return of(request.getCurrent());
    }
}
