package dev.umpire.platform.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.platform.Refusal;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import java.io.ByteArrayInputStream;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.commons.io.function.Uncheck;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;

/**
 * Receives the JSON body of an API call, once its sender has been admitted and before a worker thread is taken. It
 * refuses a write with a query parameter or a body that its route would ignore.
 */
public record JsonBodyFilter(RequestBodies bodies) {
    private static final int LIMIT = 1 << 20;

    /** What HTTP clients send when they are given no body. */
    private static final Pattern NOTHING = Pattern.compile("\\s*+(\\{\\s*+}|null)?\\s*+");

    @ServerRequestFilter(nonBlocking = true, priority = Priorities.ENTITY_CODER)
    public Uni<Void> receive(ContainerRequestContext request, ResourceInfo resource, RoutingContext context) {
        WriteRoute route = WriteRoute.of(request, resource).orElse(null);
        if (route == null) {
            return Uni.createFrom().voidItem();
        }
        route.requireKnown(request.getUriInfo().getQueryParameters().keySet());
        if (route.body() == WriteRoute.Body.JSON) {
            return receive(context, body -> {
                request.setEntityStream(new ByteArrayInputStream(body));
                request.getHeaders().putSingle(HttpHeaders.CONTENT_TYPE, MediaType.APPLICATION_JSON);
            });
        }
        return route.body() == WriteRoute.Body.NONE && RequestBodies.isAnnounced(context.request())
                ? receive(context, body -> requireNothing(body, route))
                : Uni.createFrom().voidItem();
    }

    private Uni<Void> receive(RoutingContext context, Consumer<byte[]> use) {
        return Uni.createFrom()
                .completionStage(bodies.receive(context, LIMIT, () -> Refusal.tooLarge("The JSON document", LIMIT))
                        .thenAccept(received -> {
                            try (received) {
                                use.accept(Uncheck.get(received.body()::readAll));
                            }
                        }));
    }

    private static void requireNothing(byte[] body, WriteRoute route) {
        if (!NOTHING.matcher(new String(body, UTF_8)).matches()) {
            String parameters =
                    String.join(", ", route.parameters().stream().sorted().toList());
            throw Refusal.invalid("This route takes no body"
                    + (parameters.isEmpty() ? "" : ", only these parameters in its address: " + parameters)
                    + ". Nothing was changed.");
        }
    }
}
