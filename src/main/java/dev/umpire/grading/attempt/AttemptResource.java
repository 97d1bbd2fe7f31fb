package dev.umpire.grading.attempt;

import dev.umpire.account.Authentication;
import dev.umpire.account.OpenInExams;
import dev.umpire.platform.http.Api;
import dev.umpire.platform.http.Downloads;
import dev.umpire.platform.http.RawBody;
import io.smallrye.common.annotation.Blocking;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** The routes of attempts. */
@Path(Api.BASE)
@Tag(name = "Solving")
@OpenInExams
public class AttemptResource {
    private final Attempts attempts;
    private final StudentProgress students;

    AttemptResource(Attempts attempts, StudentProgress students) {
        this.students = students;
        this.attempts = attempts;
    }

    @POST
    @Path("/problems/{slug}/attempts")
    @Produces(MediaType.APPLICATION_JSON)
    @RawBody
    @Blocking
    public CompletionStage<RestResponse<AttemptView>> open(
            @RestPath String slug,
            @RestQuery @Nullable String part,
            @RestQuery @Nullable String contest,
            @RestQuery @Nullable String revision,
            @Context RoutingContext context) {
        return attempts.open(Authentication.caller(context), slug, part, contest, revision)
                .thenApply(Api::answer);
    }

    @GET
    @Path("/problems/{slug}/progress")
    public StudentProgress.ProblemProgress progress(
            @RestPath String slug,
            @RestQuery @Nullable String contest,
            @RestQuery @Nullable String revision,
            @Context RoutingContext context) {
        return students.of(Authentication.caller(context), slug, contest, revision);
    }

    @GET
    @Path("/attempts/{id}")
    public AttemptView attempt(@RestPath long id, @Context RoutingContext context) {
        return attempts.get(Authentication.caller(context), id);
    }

    @GET
    @Path("/attempts/{id}/input")
    public Response input(@RestPath long id, @Context RoutingContext context) {
        return Downloads.text(attempts.input(Authentication.caller(context), id));
    }

    @DELETE
    @Path("/attempts/{id}")
    public void abandon(@RestPath long id, @Context RoutingContext context) {
        attempts.abandon(Authentication.caller(context), id);
    }
}
