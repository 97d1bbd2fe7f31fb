package dev.umpire.standings;

import dev.umpire.account.OpenToAll;
import dev.umpire.platform.http.Api;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import dev.umpire.scoring.Standing;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import java.util.concurrent.CompletionStage;
import org.apache.commons.codec.digest.DigestUtils;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirementsSet;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** The route of the overall leaderboard. */
@Path(Api.BASE)
@Tag(name = "Standings")
public class LeaderboardResource {
    private final Leaderboard leaderboard;

    LeaderboardResource(Leaderboard leaderboard) {
        this.leaderboard = leaderboard;
    }

    @GET
    @Path("/leaderboard")
    @Produces(MediaType.APPLICATION_JSON)
    @OpenToAll
    @SecurityRequirementsSet
    @Operation(summary = "Show the overall leaderboard, from the top or around a student")
    public CompletionStage<RestResponse<Page<Standing>>> leaderboard(
            @BeanParam Paging paging,
            @RestQuery @Nullable String around,
            @HeaderParam(HttpHeaders.IF_NONE_MATCH) @Nullable String known) {
        return leaderboard.current().thenApply(board -> {
            Page<Standing> page = board.page(paging, around);
            // From the page alone, so that it is the same on every node and tells nothing that the page does not.
            String tag = '"' + DigestUtils.sha256Hex(page.toString()).substring(0, 32) + '"';
            boolean unchanged = known != null && (known.contains(tag) || known.equals("*"));
            RestResponse.ResponseBuilder<Page<Standing>> response =
                    unchanged ? RestResponse.ResponseBuilder.notModified() : RestResponse.ResponseBuilder.ok(page);
            return response.header(HttpHeaders.ETAG, tag)
                    .header(HttpHeaders.CACHE_CONTROL, "no-cache")
                    .build();
        });
    }
}
