package dev.umpire.problem.removal;

import dev.umpire.account.Caller;
import dev.umpire.platform.http.Api;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;

/** The routes that take a problem out of use. */
@Path(Api.BASE)
@Tag(name = "Setting problems")
public class RemovalResource {
    private final ProblemRemoval removal;

    RemovalResource(ProblemRemoval removal) {
        this.removal = removal;
    }

    @DELETE
    @Path("/problems/{slug}")
    public void deleteProblem(@RestPath String slug, @Context Caller caller) {
        removal.delete(caller, slug);
    }

    @POST
    @Path("/problems/{slug}/archive")
    @ResponseStatus(204)
    public void archiveProblem(@RestPath String slug, @Context Caller caller) {
        removal.setArchived(caller, slug, true);
    }

    @DELETE
    @Path("/problems/{slug}/archive")
    public void unarchiveProblem(@RestPath String slug, @Context Caller caller) {
        removal.setArchived(caller, slug, false);
    }
}
