package dev.umpire.platform.http;

import dev.umpire.platform.storage.Content;
import dev.umpire.platform.storage.ContentStore;
import io.vertx.core.buffer.Buffer;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.ext.Provider;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import java.util.concurrent.ExecutorService;
import org.jboss.logging.Logger;
import org.jboss.resteasy.reactive.server.core.ResteasyReactiveRequestContext;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveResourceInfo;
import org.jboss.resteasy.reactive.server.spi.ServerMessageBodyWriter;
import org.jboss.resteasy.reactive.server.spi.ServerRequestContext;

/**
 * Sends a stored content. It reads the next slice when the client has taken the last, and holds no thread or
 * connection in between, so a slow client costs one slice of memory.
 */
@Provider
@Produces(MediaType.WILDCARD)
public final class DownloadWriter implements ServerMessageBodyWriter<Content> {
    private static final Logger LOG = Logger.getLogger(DownloadWriter.class);

    private final ContentStore contents;
    private final ExecutorService workers;

    DownloadWriter(ContentStore contents, ExecutorService workers) {
        this.contents = contents;
        this.workers = workers;
    }

    @Override
    public boolean isWriteable(Class<?> type, Type generic, ResteasyReactiveResourceInfo route, MediaType media) {
        return true;
    }

    @Override
    public boolean isWriteable(Class<?> type, Type generic, Annotation[] annotations, MediaType media) {
        return true;
    }

    @Override
    public void writeResponse(Content content, Type generic, ServerRequestContext context) throws IOException {
        if (content.isInRow()) {
            context.serverResponse().end(contents.slice(content, 0));
            return;
        }
        ResteasyReactiveRequestContext request = (ResteasyReactiveRequestContext) context;
        // Quarkus adds the route's headers as the first bytes go out, and Vert.x asks for this one before that.
        context.serverResponse().setResponseHeader(HttpHeaders.CONTENT_LENGTH, Long.toString(content.size()));
        request.suspend();
        send(content, 0, request);
    }

    private void send(Content content, long from, ResteasyReactiveRequestContext request) {
        RoutingContext routing = request.unwrap(RoutingContext.class);
        workers.execute(() -> {
            try {
                byte[] slice = contents.slice(content, from);
                long next = from + slice.length;
                routing.response().write(Buffer.buffer(slice)).onComplete(written -> {
                    if (written.succeeded() && next < content.size()) {
                        send(content, next, request);
                    } else {
                        request.serverResponse().end();
                        request.resume();
                    }
                });
            } catch (IOException | RuntimeException e) {
                // Content-Length has been sent, so the client can tell that the download is incomplete.
                LOG.warnf("A download broke off: %s", e);
                routing.request().connection().close();
                request.resume();
            }
        });
    }

    @Override
    public void writeTo(
            Content content,
            Class<?> type,
            Type generic,
            Annotation[] annotations,
            MediaType media,
            MultivaluedMap<String, Object> headers,
            OutputStream target)
            throws IOException {
        contents.open(content).transferTo(target);
    }
}
