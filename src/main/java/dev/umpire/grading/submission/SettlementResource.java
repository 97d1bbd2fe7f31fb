package dev.umpire.grading.submission;

import dev.umpire.account.Authentication;
import dev.umpire.platform.http.Api;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;

/** The route with which staff settle a JE. */
@Path(Api.BASE)
@Tag(name = "Solving")
public class SettlementResource {
    private final Settlements settlements;

    SettlementResource(Settlements settlements) {
        this.settlements = settlements;
    }

    @POST
    @Path("/submissions/{id}/settle")
    public SubmissionView settle(@RestPath long id, Settlements.Settlement request, @Context RoutingContext context) {
        return settlements.settle(Authentication.caller(context), id, request);
    }
}
