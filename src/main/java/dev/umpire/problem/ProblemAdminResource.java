package dev.umpire.problem;

import dev.umpire.account.Authentication;
import dev.umpire.platform.http.Api;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;

/** The route with which an admin hides anybody's problem. */
@Path(Api.BASE)
@Tag(name = "Setting problems")
public class ProblemAdminResource {
    private final ProblemAdmin problems;

    ProblemAdminResource(ProblemAdmin problems) {
        this.problems = problems;
    }

    @POST
    @Path("/problems/{slug}/hide")
    @Operation(summary = "As an admin, hide a problem from all but its owners and their contests")
    public ProblemAdmin.ListedProblem hide(@RestPath String slug, @Context RoutingContext context) {
        return problems.hide(Authentication.caller(context), slug);
    }
}
