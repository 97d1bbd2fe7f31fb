package dev.umpire.grading.appeal;

import dev.umpire.account.Caller;
import dev.umpire.platform.http.Api;
import dev.umpire.platform.http.Downloads;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;

/** The routes with which staff compare a submission with the expected output. */
@Path(Api.BASE)
@Tag(name = "Solving")
public class AppealResource {
    private final Appeals appeals;

    AppealResource(Appeals appeals) {
        this.appeals = appeals;
    }

    @GET
    @Path("/submissions/{id}/comparison")
    public Appeals.Comparison comparison(@RestPath long id, @Context Caller caller) throws IOException {
        return appeals.compare(caller, id);
    }

    @GET
    @Path("/submissions/{id}/answer")
    public Response answer(@RestPath long id, @Context Caller caller) {
        return Downloads.text(appeals.answer(caller, id));
    }
}
