package dev.umpire.grading.rejudge;

import dev.umpire.account.Caller;
import dev.umpire.platform.http.Api;
import dev.umpire.platform.http.OptionalBody;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import dev.umpire.platform.http.RawBody;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The routes of rejudges. */
@Path(Api.BASE)
@Tag(name = "Setting problems")
public class RejudgeResource {
    private final Rejudges rejudges;

    RejudgeResource(Rejudges rejudges) {
        this.rejudges = rejudges;
    }

    @POST
    @Path("/problems/{slug}/rejudges")
    @RawBody
    @ResponseStatus(202)
    public RejudgeView start(@RestPath String slug, @RestQuery @Nullable String contest, @Context Caller caller) {
        return rejudges.start(caller, slug, contest);
    }

    @GET
    @Path("/problems/{slug}/rejudges")
    public Page<Rejudges.ListedRejudge> rejudges(
            @RestPath String slug, @BeanParam Paging paging, @Context Caller caller) {
        return rejudges.list(caller, slug, paging);
    }

    @GET
    @Path("/rejudges/{id}")
    public RejudgeView rejudge(@RestPath long id, @Context Caller caller) {
        return rejudges.get(caller, id);
    }

    @POST
    @Path("/rejudges/{id}/apply")
    public RejudgeView apply(@RestPath long id, @OptionalBody Rejudges.Decision decision, @Context Caller caller) {
        return rejudges.apply(caller, id, decision);
    }

    @POST
    @Path("/rejudges/{id}/discard")
    @RawBody
    public RejudgeView discard(@RestPath long id, @Context Caller caller) {
        return rejudges.discard(caller, id);
    }
}
