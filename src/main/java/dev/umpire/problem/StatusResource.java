package dev.umpire.problem;

import dev.umpire.account.Authentication;
import dev.umpire.platform.http.Api;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** The route of the server's state. */
@Path(Api.BASE)
@Tag(name = "Setting problems")
public class StatusResource {
    private final Workload workload;

    StatusResource(Workload workload) {
        this.workload = workload;
    }

    @GET
    @Path("/status")
    @Operation(summary = "Show the state of the pools, the jobs and the sandbox (admins)")
    public Workload.ServerStatus status(@Context RoutingContext context) throws InterruptedException {
        return workload.status(Authentication.caller(context));
    }
}
