package dev.umpire.problem.upload;

import dev.umpire.account.Authentication;
import dev.umpire.platform.http.Api;
import dev.umpire.platform.http.RawBody;
import dev.umpire.problem.revision.RevisionView;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import java.io.IOException;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;

/** The route that has a stored package checked again. */
@Path(Api.BASE)
@Tag(name = "Setting problems")
public class RecheckResource {
    private final Rechecks rechecks;

    RecheckResource(Rechecks rechecks) {
        this.rechecks = rechecks;
    }

    @POST
    @Path("/problems/{slug}/revisions/{n}/recheck")
    @RawBody
    @ResponseStatus(202)
    @APIResponse(responseCode = "202", description = "Stored, and being checked")
    @Operation(summary = "Store a revision's package again as the next revision, and check it")
    public RevisionView recheck(@RestPath String slug, @RestPath int n, @Context RoutingContext context)
            throws IOException, InterruptedException {
        return rechecks.start(Authentication.caller(context), slug, n);
    }
}
