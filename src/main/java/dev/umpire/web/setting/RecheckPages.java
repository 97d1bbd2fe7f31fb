package dev.umpire.web.setting;

import dev.umpire.problem.upload.Uploads;
import dev.umpire.web.Visit;
import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import org.jboss.resteasy.reactive.RestPath;

/** The button that has a stored package checked again. */
@Path("/")
@Blocking
public class RecheckPages {
    private final Uploads uploads;

    RecheckPages(Uploads uploads) {
        this.uploads = uploads;
    }

    @POST
    @Path("/problems/{slug}/revisions/{n}/recheck")
    public Response recheck(@RestPath String slug, @RestPath int n, @Context Visit visit)
            throws IOException, InterruptedException {
        return visit.goTo(RevisionPages.path(uploads.recheck(visit.caller(), slug, n)));
    }
}
