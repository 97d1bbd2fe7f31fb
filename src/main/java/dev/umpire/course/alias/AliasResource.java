package dev.umpire.course.alias;

import dev.umpire.account.Caller;
import dev.umpire.platform.http.Api;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** The routes of one's own name on leaderboards. */
@Path(Api.BASE)
@Tag(name = "Accounts")
public class AliasResource {
    private final Aliases aliases;

    AliasResource(Aliases aliases) {
        this.aliases = aliases;
    }

    @GET
    @Path("/me/alias")
    public Aliases.Alias alias(@Context Caller caller) {
        return aliases.get(caller);
    }

    @PUT
    @Path("/me/alias")
    public Aliases.Alias setAlias(Aliases.Alias request, @Context Caller caller) {
        return aliases.set(caller, request.alias(), request.courses());
    }
}
