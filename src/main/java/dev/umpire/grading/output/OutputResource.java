package dev.umpire.grading.output;

import dev.umpire.account.Authentication;
import dev.umpire.account.Caller;
import dev.umpire.account.OpenInExams;
import dev.umpire.grading.attempt.Target;
import dev.umpire.grading.attempt.Targets;
import dev.umpire.grading.submission.SubmissionView;
import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Saved;
import dev.umpire.platform.http.Api;
import dev.umpire.platform.http.Overload;
import dev.umpire.platform.http.RawBody;
import dev.umpire.platform.http.RequestBodies;
import dev.umpire.platform.storage.Spool;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import org.apache.commons.io.function.Uncheck;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestResponse;

/** The route that takes outputs. It starts on the event loop, and a small output never takes a worker thread. */
@Path(Api.BASE)
@Tag(name = "Solving")
@OpenInExams
public class OutputResource {
    private final Targets targets;
    private final Outputs outputs;
    private final RequestBodies bodies;
    private final Overload overload;
    private final DataFolder data;
    private final ExecutorService workers;

    OutputResource(
            Targets targets,
            Outputs outputs,
            RequestBodies bodies,
            Overload overload,
            DataFolder data,
            ExecutorService workers) {
        this.targets = targets;
        this.outputs = outputs;
        this.bodies = bodies;
        this.overload = overload;
        this.data = data;
        this.workers = workers;
    }

    @POST
    @Path("/attempts/{id}/submissions")
    @Produces(MediaType.APPLICATION_JSON)
    @RawBody
    @RequestBody
    public CompletionStage<RestResponse<SubmissionView>> submit(@RestPath long id, @Context RoutingContext context) {
        Caller caller = Authentication.caller(context);
        boolean small = RequestBodies.declaredLength(context.request()).orElse(Long.MAX_VALUE) <= Spool.MEMORY_BYTES;
        // A small body is under every limit, so it is received and stamped without waiting for the database.
        CompletableFuture<RequestBodies.Received> body = small
                ? bodies.receive(context, Spool.MEMORY_BYTES, () -> Refusal.malformed("Content-Length is wrong."))
                : targets.find(caller.participantId(), id)
                        .thenComposeAsync(target -> receiveLarge(target, context), workers);
        CompletableFuture<Saved<SubmissionView>> result = body.thenCompose(received -> overload.holding(
                        small ? (int) received.body().size() : 0,
                        () -> targets.find(caller.participantId(), id)
                                .thenCompose(target -> submit(caller, target, received, context)))
                .whenComplete((saved, failure) -> received.close()));
        return result.thenApply(saved -> RestResponse.status(status(saved), saved.value()));
    }

    private CompletableFuture<RequestBodies.Received> receiveLarge(Target target, RoutingContext context) {
        try (OutputRequest request = new OutputRequest(context.request(), target.problem(), data)) {
            return bodies.receive(context, request.bodyLimit(), request::tooLarge);
        }
    }

    private CompletableFuture<Saved<SubmissionView>> submit(
            Caller caller, Target target, RequestBodies.Received received, RoutingContext context) {
        OutputRequest request = new OutputRequest(context.request(), target.problem(), data);
        Executor unwrapping = request.isLight(received) ? Runnable::run : workers;
        return CompletableFuture.supplyAsync(() -> Uncheck.get(() -> request.unwrap(received)), unwrapping)
                .thenCompose(sent -> outputs.submit(caller, target, sent))
                .whenComplete((saved, failure) -> request.close());
    }

    private static RestResponse.Status status(Saved<SubmissionView> saved) {
        if (!saved.isNew()) {
            return RestResponse.Status.OK;
        }
        return saved.value().pending() ? RestResponse.Status.ACCEPTED : RestResponse.Status.CREATED;
    }
}
