package dev.umpire.campus.platform;

import dev.umpire.account.Authentication;
import dev.umpire.account.Caller;
import dev.umpire.platform.http.Api;
import dev.umpire.platform.http.Page;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestResponse;

/** The routes by which admins register an LMS. */
@Path(Api.BASE)
@Tag(name = "LMS")
public class PlatformResource {
    private final Platforms platforms;
    private final Invitations invitations;
    private final ToolKeys keys;

    PlatformResource(Platforms platforms, Invitations invitations, ToolKeys keys) {
        this.platforms = platforms;
        this.invitations = invitations;
        this.keys = keys;
    }

    @GET
    @Path("/lti/platforms")
    public Page<Platforms.PlatformView> platforms(@Context Caller caller) {
        return new Page<>(platforms.list(caller), null);
    }

    @GET
    @Path("/lti/platforms/{name}")
    public Platforms.PlatformView platform(@RestPath String name, @Context Caller caller) {
        return platforms.get(caller, name);
    }

    @PUT
    @Path("/lti/platforms/{name}")
    public RestResponse<Platforms.PlatformView> putPlatform(
            @RestPath String name, Platforms.PlatformRequest request, @Context Caller caller) {
        return Api.answer(platforms.put(caller, name, request));
    }

    @DELETE
    @Path("/lti/platforms/{name}")
    public void deletePlatform(@RestPath String name, @Context Caller caller) {
        platforms.delete(caller, name);
    }

    @POST
    @Path("/lti/invitations")
    @ResponseStatus(201)
    public Invitations.InvitationView invite(Invitations.InvitationRequest request, @Context RoutingContext context) {
        return invitations.invite(Authentication.caller(context), request, Api.origin(context.request()));
    }

    @GET
    @Path("/lti/canvas-key")
    @Produces(MediaType.APPLICATION_JSON)
    public String canvasKey(@Context RoutingContext context) {
        Authentication.caller(context).requireAdmin(Platforms.ACTION);
        return new ToolConfiguration(Api.origin(context.request())).forCanvas().toPrettyString();
    }

    @POST
    @Path("/lti/keys/rotate")
    public ToolKeys.SigningKey rotateKeys(@Context Caller caller) {
        return keys.rotate(caller);
    }
}
