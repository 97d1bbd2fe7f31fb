package dev.umpire.platform.http;

import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.storage.Spool;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.HttpHeaders;
import java.io.IOException;
import java.time.Instant;
import java.time.InstantSource;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

/** Receives request bodies without holding a thread. */
@Singleton
public record RequestBodies(DataFolder data, InstantSource clock) {
    /**
     * A body that has arrived whole. Whoever gets it closes it.
     *
     * @param at when its last byte arrived
     */
    public record Received(Spool body, Instant at) implements AutoCloseable {
        @Override
        public void close() {
            body.close();
        }
    }

    /** Returns the request's Content-Length, if it has one. Netty has already refused one that is not a number. */
    public static OptionalLong declaredLength(HttpServerRequest request) {
        String length = request.getHeader(HttpHeaders.CONTENT_LENGTH);
        return length == null ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(length.strip()));
    }

    /** Whether the request's head says that a body follows. */
    static boolean isAnnounced(HttpServerRequest request) {
        return declaredLength(request).orElse(0) > 0 || request.headers().contains("Transfer-Encoding");
    }

    /** Receives the body, and fails with {@code tooLarge} as soon as it is known to exceed {@code limit}. */
    public CompletableFuture<Received> receive(RoutingContext context, long limit, Supplier<Refusal> tooLarge) {
        HttpServerRequest request = context.request();
        if (declaredLength(request).orElse(0) > limit) {
            return CompletableFuture.failedFuture(tooLarge.get());
        }
        Reception reception = new Reception(context, limit, tooLarge);
        if (request.isEnded()) {
            reception.finish();
        } else {
            request.handler(reception::accept);
            request.exceptionHandler(cause -> reception.fail(Refusal.malformed("The request's body broke off.")));
            request.endHandler(unused -> reception.finish());
            UnreadBodies.sendContinue(context);
            request.resume();
        }
        return reception.result;
    }

    /** Receives one body on the connection's event loop. Writes to disk run on a worker while the request is paused. */
    private final class Reception {
        private final CompletableFuture<Received> result = new CompletableFuture<>();
        private final Spool spool = new Spool(data);
        private final RoutingContext context;
        private final long limit;
        private final Supplier<Refusal> tooLarge;
        private Buffer gathered = Buffer.buffer();
        private long size;

        Reception(RoutingContext context, long limit, Supplier<Refusal> tooLarge) {
            this.context = context;
            this.limit = limit;
            this.tooLarge = tooLarge;
        }

        void accept(Buffer bytes) {
            size += bytes.length();
            if (size > limit) {
                fail(tooLarge.get());
            } else if (!result.isDone() && gathered.appendBuffer(bytes).length() > Spool.MEMORY_BYTES) {
                context.request().pause();
                flush(() -> context.request().resume());
            }
        }

        void finish() {
            if (!result.isDone()) {
                Received received = new Received(spool, clock.instant());
                flush(() -> result.complete(received));
            }
        }

        void fail(Throwable cause) {
            if (result.completeExceptionally(cause)) {
                spool.close();
            }
        }

        private void flush(Runnable then) {
            byte[] bytes = gathered.getBytes();
            gathered = Buffer.buffer();
            Runnable write = () -> {
                try {
                    spool.append(bytes);
                } catch (IOException e) {
                    fail(e);
                }
                if (result.isDone()) {
                    spool.close();
                }
            };
            if (size <= Spool.MEMORY_BYTES) {
                write.run();
                then.run();
            } else {
                context.vertx()
                        .executeBlocking(Executors.callable(write), false)
                        .onComplete(unused -> then.run());
            }
        }
    }
}
