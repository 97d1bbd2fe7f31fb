package dev.umpire.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.platform.Refusal;
import dev.umpire.platform.http.RequestBodies;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.function.Function;

/** Receives the small forms that pages send. */
@Singleton
final class Forms {
    /** A form that has arrived. */
    record Form(Map<String, List<String>> fields) {
        /** Empty when it was not sent. */
        String text(String name) {
            return fields.getOrDefault(name, List.of("")).get(0);
        }
    }

    private static final int LIMIT = 32 << 10;

    private final RequestBodies bodies;
    private final ExecutorService workers;

    Forms(RequestBodies bodies, ExecutorService workers) {
        this.bodies = bodies;
        this.workers = workers;
    }

    /** Hands the form to {@code then} on a worker thread. */
    <T> CompletableFuture<T> receive(RoutingContext context, Function<Form, CompletableFuture<T>> then) {
        return bodies.receive(context, LIMIT, () -> Refusal.tooLarge("The form", LIMIT))
                .thenComposeAsync(received -> then.apply(read(received)), workers);
    }

    private static Form read(RequestBodies.Received received) {
        try (received;
                InputStream body = received.body().open()) {
            return new Form(new QueryStringDecoder(new String(body.readAllBytes(), UTF_8), UTF_8, false).parameters());
        } catch (IllegalArgumentException e) {
            throw Refusal.malformed("The form is damaged. Go back and send it again.");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
