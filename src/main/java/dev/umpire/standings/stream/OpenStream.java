package dev.umpire.standings.stream;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNullElse;

import dev.umpire.account.Authentication;
import dev.umpire.account.Caller;
import dev.umpire.platform.Refusal;
import dev.umpire.standings.board.Board;
import dev.umpire.standings.board.Scope;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.core.HttpHeaders;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One client that follows a board. Apart from its connection's callbacks, it runs on the thread of {@link Streams}. */
final class OpenStream {
    private static final long KEEP_ALIVE_NANOS = Duration.ofSeconds(15).toNanos();

    final Scope scope;
    final RoutingContext request;

    /** Completes when the stream has ended. It fails only if nothing has been sent. */
    final CompletableFuture<Void> ended = new CompletableFuture<>();

    volatile Optional<Caller> caller;

    private final Feed feed;
    private final Consumer<OpenStream> again;
    private final AtomicBoolean writing = new AtomicBoolean();
    private volatile boolean skipped;
    private boolean begun;
    private boolean ending;
    private long wroteAt;

    /** The callback {@code again} schedules another send to this stream. */
    OpenStream(Scope scope, RoutingContext request, Feed feed, Consumer<OpenStream> again) {
        this.scope = scope;
        this.request = request;
        this.caller = Authentication.callerIfAny(request);
        this.feed = feed;
        this.again = again;
    }

    /**
     * Sends what is new. A client whose last write is unfinished is skipped, so a slow one buffers nothing and delays
     * nobody.
     */
    void send(Board board, Map<Record, byte[]> shared) {
        skipped = true;
        if (ending || ended.isDone() || writing.get()) {
            return;
        }
        skipped = false;
        try {
            byte[] bytes = feed.next(board.viewFor(caller), shared);
            if (bytes.length > 0) {
                write(bytes);
            } else if (!begun || System.nanoTime() - wroteAt > KEEP_ALIVE_NANOS) {
                write(feed.keepAlive().getBytes(US_ASCII));
            }
            if (feed.isOver()) {
                end(null);
            } else if (feed.hasMore()) {
                again.accept(this);
            }
        } catch (RuntimeException e) {
            end(e);
        }
    }

    private void write(byte[] bytes) {
        HttpServerResponse response = request.response();
        if (!begun) {
            begun = true;
            response.setChunked(true)
                    .putHeader(HttpHeaders.CONTENT_TYPE, feed.mediaType())
                    .putHeader(HttpHeaders.CACHE_CONTROL, "no-store")
                    .putHeader("X-Accel-Buffering", "no");
        }
        wroteAt = System.nanoTime();
        writing.set(true);
        response.write(Buffer.buffer(bytes)).onComplete(written -> {
            writing.set(false);
            if (written.failed()) {
                ended.complete(null);
            } else if (skipped) {
                again.accept(this);
            }
        });
    }

    /** Ends the stream. Once it has begun the cause cannot be sent, so the client learns it only by reconnecting. */
    void end(@Nullable Throwable cause) {
        if (ending || ended.isDone()) {
            return;
        }
        ending = true;
        if (begun) {
            request.response().end().onComplete(done -> ended.complete(null));
        } else {
            ended.completeExceptionally(
                    requireNonNullElse(cause, Refusal.unavailable("The server is stopping.", Duration.ofSeconds(3))));
        }
    }
}
