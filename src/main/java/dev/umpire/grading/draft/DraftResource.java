package dev.umpire.grading.draft;

import dev.umpire.account.Caller;
import dev.umpire.account.OpenInExams;
import dev.umpire.grading.program.Programs;
import dev.umpire.platform.http.Api;
import dev.umpire.platform.http.Page;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** The routes of drafts. */
@Path(Api.BASE)
@Tag(name = "Solving")
@OpenInExams
public class DraftResource {

    private final Drafts drafts;

    DraftResource(Drafts drafts) {
        this.drafts = drafts;
    }

    @GET
    @Path("/problems/{slug}/drafts")
    public Page<Drafts.DraftView> drafts(@BeanParam Programs.Destination destination, @Context Caller caller) {
        return new Page<>(drafts.list(caller, destination), null);
    }

    @PUT
    @Path("/problems/{slug}/drafts")
    public Drafts.DraftView save(
            @BeanParam Programs.Destination destination, Drafts.DraftRequest request, @Context Caller caller) {
        return drafts.save(caller, destination, request, null);
    }
}
