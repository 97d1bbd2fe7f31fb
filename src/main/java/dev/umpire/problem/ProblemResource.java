package dev.umpire.problem;

import dev.umpire.account.OpenToAll;
import dev.umpire.platform.http.Api;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirementsSet;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;

/** The routes that read problems. */
@Path(Api.BASE)
@Tag(name = "Problems")
public class ProblemResource {
    private final Problems problems;

    ProblemResource(Problems problems) {
        this.problems = problems;
    }

    @GET
    @Path("/problems")
    @OpenToAll
    @SecurityRequirementsSet
    @Operation(summary = "List the published problems")
    public Page<ProblemView> problems(@BeanParam Paging paging) {
        return problems.list(paging).map(ProblemView::of);
    }

    @GET
    @Path("/problems/{slug}")
    @OpenToAll
    @SecurityRequirementsSet
    @Operation(summary = "Show a problem")
    public ProblemView problem(@RestPath String slug) {
        return ProblemView.of(problems.published(slug));
    }
}
