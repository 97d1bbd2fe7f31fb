package dev.umpire.grading.replay;

import dev.umpire.account.Caller;
import dev.umpire.platform.http.Api;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.RawBody;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;

/** The routes of replays and of a contest's sources. */
@Path(Api.BASE)
@Tag(name = "Sources")
public class ReplayResource {
    private final Replays replays;
    private final SourceArchives archives;

    ReplayResource(Replays replays, SourceArchives archives) {
        this.replays = replays;
        this.archives = archives;
    }

    @POST
    @Path("/submissions/{id}/replay")
    @RawBody
    @ResponseStatus(202)
    public ReplayView start(@RestPath long id, @Context Caller caller) {
        return replays.start(caller, id);
    }

    @GET
    @Path("/submissions/{id}/replay")
    public ReplayView replay(@RestPath long id, @Context Caller caller) {
        return replays.get(caller, id);
    }

    @POST
    @Path("/contests/{slug}/replays")
    @RawBody
    @ResponseStatus(202)
    public Page<ReplayView> startAll(@RestPath String slug, @Context Caller caller) {
        return new Page<>(replays.startAll(caller, slug), null);
    }

    @GET
    @Path("/contests/{slug}/replays")
    public Page<ReplayView> replays(@RestPath String slug, @Context Caller caller) {
        return new Page<>(replays.list(caller, slug), null);
    }

    @GET
    @Path("/contests/{slug}/sources")
    public Response sources(@RestPath String slug, @Context Caller caller) {
        return archives.download(caller, slug);
    }
}
