package dev.umpire.web.authoring;

import dev.umpire.problem.removal.ProblemRemoval;
import dev.umpire.web.Visit;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import org.jboss.resteasy.reactive.RestPath;

/** Deleting and archiving a problem. */
@Path("/")
public class RemovalPages {
    private final ProblemRemoval removal;

    RemovalPages(ProblemRemoval removal) {
        this.removal = removal;
    }

    @POST
    @Path("/problems/{slug}/delete")
    public Response delete(@RestPath String slug, @Context Visit visit) {
        removal.delete(visit.caller(), slug);
        return visit.goTo("/teach", "The problem is deleted, and its slug is free.");
    }

    @POST
    @Path("/problems/{slug}/archive")
    public Response archive(@RestPath String slug, @Context Visit visit) {
        removal.setArchived(visit.caller(), slug, true);
        return visit.goTo(RevisionPages.path(slug), "The problem is archived. No grade has changed.");
    }

    @POST
    @Path("/problems/{slug}/unarchive")
    public Response unarchive(@RestPath String slug, @Context Visit visit) {
        removal.setArchived(visit.caller(), slug, false);
        return visit.goTo(RevisionPages.path(slug), "The problem is back in use.");
    }
}
