package dev.umpire.platform.http;

import dev.umpire.platform.Refusal;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.sql.SQLException;
import java.util.Set;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jboss.logging.Logger;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

/** Turns whatever a route throws into an answer that names the cause. */
public record Errors(ErrorPage page) {
    private static final Logger LOG = Logger.getLogger(Errors.class);

    /** The classes of SQLSTATE for a lost connection, a conflict, a full disk and a shutdown. */
    private static final Set<String> TRANSIENT_STATES = Set.of("08", "40", "53", "57");

    @ServerExceptionMapper({Throwable.class, WebApplicationException.class})
    public Response answer(Throwable thrown, RoutingContext context) {
        Refusal refusal = refusalFor(thrown, context.request());

        Response.ResponseBuilder response = Api.serves(context.normalizedPath())
                ? Response.status(refusal.status())
                        .type(ProblemDetails.MEDIA_TYPE)
                        .entity(ProblemDetails.of(refusal))
                : page.answer(refusal, context);
        ProblemDetails.headers(refusal).forEach(response::header);
        return response.build();
    }

    public static Refusal refusalFor(Throwable thrown, HttpServerRequest request) {
        String call = request.method() + " " + Refusal.quote(request.path());
        for (Throwable cause : ExceptionUtils.getThrowableList(thrown)) {
            if (cause instanceof Refusal refusal) {
                return refusal;
            }
            if (cause instanceof WebApplicationException routing) {
                return explain(routing.getResponse().getStatus(), call);
            }
            if (isTransient(cause) || suppressesTransient(cause)) {
                LOG.warnf("%s was turned away: %s", call, cause.getMessage());
                return Refusal.overloaded();
            }
        }
        LOG.errorf(thrown, "%s failed", call);
        return new Refusal(
                500, "The server failed; its log has the cause. Sending the same request again is safe.", null);
    }

    /** A commit that fails has the database's error among its suppressed ones, not among its causes. */
    private static boolean suppressesTransient(Throwable cause) {
        return Stream.of(cause.getSuppressed()).flatMap(ExceptionUtils::stream).anyMatch(Errors::isTransient);
    }

    private static boolean isTransient(Throwable cause) {
        if (cause instanceof SQLException failure) {
            // The connection pool gives no state when it has no connection to spare.
            String state = failure.getSQLState();
            return state == null || TRANSIENT_STATES.stream().anyMatch(state::startsWith);
        }
        // Java has no type for a full disk.
        return cause instanceof RejectedExecutionException
                || (cause instanceof IOException
                        && String.valueOf(cause.getMessage()).contains("No space left"));
    }

    private static Refusal explain(int status, String call) {
        Function<String, Refusal> refusal = sentence -> new Refusal(status, sentence, null);
        return switch (status) {
            case 404 ->
                refusal.apply("Nothing answers " + call + ".")
                        .withAdvice("Check the address; the API is listed at /q/openapi.");
            case 405 ->
                refusal.apply("The address exists, but not for " + call + ".")
                        .withAdvice("Its methods are listed at /q/openapi.");
            case 406 ->
                refusal.apply(call + " cannot answer in a type that the Accept header lists. Leave that header out.");
            case 415 -> refusal.apply(call + " cannot read that Content-Type. Send application/json.");
            default -> refusal.apply(call + " is malformed. Check its address and headers.");
        };
    }
}
