package dev.umpire.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.http.MultipartForm;
import dev.umpire.platform.http.RequestBodies;
import dev.umpire.platform.storage.Spool;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.HttpHeaders;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.function.Supplier;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Receives the forms that pages send. */
@Singleton
public record Forms(RequestBodies bodies, DataFolder data, ExecutorService workers) {
    /** A form up to this size fits in memory, so it needs no worker thread and need not be closed. */
    static final int SMALL = Spool.MEMORY_BYTES;

    /** Room beside a file for boundaries, headers and other fields. */
    private static final int OVERHEAD = 64 << 10;

    private static final int MOST_FIELDS = 1000;
    private static final int MOST_MULTIPART_FIELDS = 250;

    CompletableFuture<Form> receiveSmall(RoutingContext context) {
        return bodies.receive(context, SMALL, () -> Refusal.tooLarge("The form", SMALL))
                .thenApply(received -> read(received, context));
    }

    /**
     * Receives the form of a {@link RawBody} route that has admitted its sender, and runs {@code use} on a worker
     * thread. The form's files are deleted when that returns.
     *
     * @param limit the most bytes that the form's files may have, as {@code tooLarge} states it
     */
    public <T> CompletableFuture<T> receiveLarge(
            Visit visit, long limit, Supplier<Refusal> tooLarge, IOFunction<Form, T> use) {
        return receiveLargeAndWait(visit, limit, tooLarge, form -> CompletableFuture.completedFuture(use.apply(form)));
    }

    /** Like {@link #receiveLarge}, for work whose result comes later. The form stays open until then. */
    public <T> CompletableFuture<T> receiveLargeAndWait(
            Visit visit, long limit, Supplier<Refusal> tooLarge, IOFunction<Form, CompletableFuture<T>> use) {
        RoutingContext context = visit.context();
        CompletableFuture<Form> arrival = visit.hasForm()
                ? CompletableFuture.completedFuture(visit.form())
                : bodies.receive(context, limit + OVERHEAD, tooLarge)
                        .thenApplyAsync(received -> read(received, context), workers);
        return arrival.thenCompose(form -> CompletableFuture.completedFuture(form)
                .thenComposeAsync(
                        same -> {
                            CsrfGuard.requireProof(context, form);
                            visit.accept(form);
                            return Uncheck.apply(use, form);
                        },
                        workers)
                .whenComplete((result, failure) -> form.close()));
    }

    private Form read(RequestBodies.Received received, RoutingContext context) {
        String type = requireNonNullElse(context.request().getHeader(HttpHeaders.CONTENT_TYPE), "");
        Form form = new Form(received.at());
        try (received;
                InputStream body = received.body().open()) {
            if (MultipartForm.isForm(type)) {
                readMultipart(body, type, form);
            } else {
                readEncoded(body, form);
            }
            return form;
        } catch (IOException | RuntimeException e) {
            form.close();
            throw ExceptionUtils.asRuntimeException(e);
        }
    }

    private void readMultipart(InputStream body, String type, Form form) throws IOException {
        MultipartForm.read(body, type, (name, fileName, value) -> {
            if (form.size() == MOST_MULTIPART_FIELDS) {
                throw Refusal.tooLarge("The form has more than " + MOST_MULTIPART_FIELDS + " fields.");
            }
            Spool spool = new Spool(data);
            form.add(new Form.Field(name, fileName, spool));
            spool.fill(value, Integer.MAX_VALUE);
        });
    }

    private void readEncoded(InputStream body, Form form) throws IOException {
        String text = new String(body.readNBytes(SMALL + 1), UTF_8);
        if (text.length() > SMALL || StringUtils.countMatches(text, '&') >= MOST_FIELDS) {
            throw Refusal.tooLarge(
                    "The form has more than " + Refusal.size(SMALL) + ", or than " + MOST_FIELDS + " fields.");
        }
        try {
            for (Map.Entry<String, List<String>> field :
                    new QueryStringDecoder(text, UTF_8, false).parameters().entrySet()) {
                for (String value : field.getValue()) {
                    Spool spool = new Spool(data);
                    form.add(new Form.Field(field.getKey(), "", spool));
                    spool.append(value.getBytes(UTF_8));
                }
            }
        } catch (IllegalArgumentException e) {
            throw Refusal.malformed("The form is damaged. Go back and send it again.");
        }
    }
}
