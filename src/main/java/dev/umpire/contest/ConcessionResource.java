package dev.umpire.contest;

import dev.umpire.account.Caller;
import dev.umpire.platform.http.Api;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The routes of extensions and adjustments. */
@Path(Api.BASE)
@Tag(name = "Contests")
public class ConcessionResource {
    private final Concessions concessions;

    ConcessionResource(Concessions concessions) {
        this.concessions = concessions;
    }

    @PUT
    @Path("/contests/{slug}/extensions/{username}")
    public Concessions.ExtensionView extend(
            @RestPath String slug,
            @RestPath String username,
            Concessions.ExtensionRequest request,
            @Context Caller caller) {
        return concessions.extend(caller, slug, username, request);
    }

    @DELETE
    @Path("/contests/{slug}/extensions/{username}")
    public void takeBack(
            @RestPath String slug,
            @RestPath String username,
            @RestQuery @Nullable String reason,
            @Context Caller caller) {
        concessions.takeBack(caller, slug, username, reason);
    }

    @GET
    @Path("/contests/{slug}/extensions")
    public Page<Concessions.ExtensionView> extensions(
            @RestPath String slug, @BeanParam Paging paging, @Context Caller caller) {
        return concessions.extensions(caller, slug, paging);
    }

    @PUT
    @Path("/contests/{slug}/adjustments/{username}")
    public Concessions.AdjustmentView adjust(
            @RestPath String slug,
            @RestPath String username,
            Concessions.AdjustmentRequest request,
            @Context Caller caller) {
        return concessions.adjust(caller, slug, username, request);
    }

    @GET
    @Path("/contests/{slug}/adjustments")
    public Page<Concessions.AdjustmentView> adjustments(
            @RestPath String slug, @BeanParam Paging paging, @Context Caller caller) {
        return concessions.adjustments(caller, slug, paging);
    }
}
