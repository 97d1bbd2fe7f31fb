package dev.umpire.grading.drill;

import dev.umpire.account.Authentication;
import dev.umpire.account.Caller;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.http.Api;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.RawBody;
import dev.umpire.platform.http.RequestBodies;
import io.smallrye.common.annotation.Blocking;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutorService;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The routes of drills. */
@Path(Api.BASE)
@Tag(name = "Solving")
public class DrillResource {
    private final Drills drills;
    private final DrillShrinking shrinking;
    private final RequestBodies bodies;
    private final ExecutorService workers;

    DrillResource(Drills drills, DrillShrinking shrinking, RequestBodies bodies, ExecutorService workers) {
        this.shrinking = shrinking;
        this.drills = drills;
        this.bodies = bodies;
        this.workers = workers;
    }

    @GET
    @Path("/problems/{slug}/drills")
    @Blocking
    public CompletionStage<Page<DrillView>> drills(
            @BeanParam Drills.Source source, @RestQuery @Nullable String count, @Context Caller caller) {
        return drills.await(caller, source, count).thenApply(items -> new Page<>(items, null));
    }

    @POST
    @Path("/problems/{slug}/drills/{id}/shrink")
    public DrillShrinking.ShrinkStep shrink(
            @BeanParam Drills.Source source,
            @RestPath long id,
            DrillShrinking.ShrinkRequest request,
            @Context Caller caller) {
        return shrinking.next(caller, source, id, request);
    }

    @POST
    @Path("/problems/{slug}/drills/{id}/check")
    @Produces(MediaType.APPLICATION_JSON)
    @RawBody
    @RequestBody
    public CompletionStage<DrillVerdict> check(
            @BeanParam Drills.Source source, @RestPath long id, @Context RoutingContext context) {
        Caller caller = Authentication.caller(context);
        return bodies.receive(
                        context,
                        Drills.LARGEST_OUTPUT,
                        () -> Refusal.tooLarge("The output for a drill", Drills.LARGEST_OUTPUT))
                .thenApplyAsync(
                        received -> {
                            try (received) {
                                return drills.check(caller, source, id, received.body()::open);
                            }
                        },
                        workers);
    }
}
