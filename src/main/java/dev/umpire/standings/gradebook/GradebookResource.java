package dev.umpire.standings.gradebook;

import dev.umpire.account.Caller;
import dev.umpire.platform.Fields;
import dev.umpire.platform.http.Api;
import dev.umpire.platform.http.Page;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The routes of grades. */
@Path(Api.BASE)
@Tag(name = "Standings")
public class GradebookResource {
    private final Gradebooks gradebooks;
    private final OwnScores scores;

    GradebookResource(Gradebooks gradebooks, OwnScores scores) {
        this.scores = scores;
        this.gradebooks = gradebooks;
    }

    @GET
    @Path("/courses/{slug}/gradebook")
    public Response gradebook(
            @RestPath String slug,
            @RestQuery @Nullable String format,
            @RestQuery List<String> contest,
            @RestQuery("skip_unknown") @Nullable String skipUnknown,
            @Context Caller caller) {
        return gradebooks.download(caller, slug, contest, format).response(Fields.flag("skip_unknown", skipUnknown));
    }

    @GET
    @Path("/courses/{slug}/grades/{username}")
    public Gradebooks.Grades grades(@RestPath String slug, @RestPath String username, @Context Caller caller) {
        return gradebooks.of(caller, slug, username);
    }

    @GET
    @Path("/me/due")
    public Page<OwnScores.Due> due(@Context Caller caller) {
        return new Page<>(scores.due(caller), null);
    }

    @GET
    @Path("/me/score")
    public OwnScores.OwnScore score(@RestQuery @Nullable String contest, @Context Caller caller) {
        return contest == null || contest.isEmpty() ? scores.inPractice(caller) : scores.in(caller, contest);
    }
}
