package dev.umpire.platform.http;

import dev.umpire.platform.Refusal;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Set;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;

/** Receives the JSON body of an API call, once its sender has been admitted and before a worker thread is taken. */
public final class JsonReception {
    private static final int LIMIT = 1 << 20;
    private static final Set<String> METHODS_WITH_BODY = Set.of("POST", "PUT", "PATCH");

    private final RequestBodies bodies;

    JsonReception(RequestBodies bodies) {
        this.bodies = bodies;
    }

    @ServerRequestFilter(nonBlocking = true, priority = Priorities.ENTITY_CODER)
    public Uni<Void> receive(ContainerRequestContext request, ResourceInfo route, RoutingContext context) {
        if (!METHODS_WITH_BODY.contains(request.getMethod())
                || !Api.serves(route)
                || route.getResourceMethod().isAnnotationPresent(RawBody.class)) {
            return Uni.createFrom().voidItem();
        }
        return Uni.createFrom()
                .completionStage(bodies.receive(context, LIMIT, () -> Refusal.tooLarge("The JSON document", LIMIT))
                        .thenAccept(received -> {
                            try (received;
                                    InputStream body = received.body().open()) {
                                request.setEntityStream(new ByteArrayInputStream(body.readAllBytes()));
                                request.getHeaders().putSingle(HttpHeaders.CONTENT_TYPE, MediaType.APPLICATION_JSON);
                            } catch (IOException e) {
                                throw new UncheckedIOException(e);
                            }
                        }));
    }
}
