package dev.umpire.standings.gradebook;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.account.Authentication;
import dev.umpire.platform.Fields;
import dev.umpire.platform.http.Api;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The routes of grades. */
@Path(Api.BASE)
@Tag(name = "Standings")
public class GradebookResource {
    private final Gradebooks gradebooks;

    GradebookResource(Gradebooks gradebooks) {
        this.gradebooks = gradebooks;
    }

    @GET
    @Path("/courses/{slug}/gradebook")
    @Operation(summary = "Download the grades as CSV: plain, or for Canvas or Moodle to import")
    @APIResponse(responseCode = "200", content = @Content(mediaType = "text/csv"))
    public Response gradebook(
            @RestPath String slug,
            @RestQuery @Nullable String format,
            @RestQuery List<String> contest,
            @RestQuery("skip_unknown") @Nullable String skipUnknown,
            @Context RoutingContext context) {
        String label = StringUtils.defaultIfEmpty(format, "plain");
        GradebookFormat chosen = Fields.choice("format", label, List.of(GradebookFormat.values()));
        Gradebook book = gradebooks.of(Authentication.caller(context), slug, chosen, contest);
        return Response.ok(
                        GradebookCsv.write(book, chosen, Fields.flag("skip_unknown", skipUnknown))
                                .getBytes(UTF_8),
                        "text/csv;charset=UTF-8")
                .header(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"" + slug + "-" + label + ".csv\"")
                .header(HttpHeaders.CACHE_CONTROL, "private, no-store")
                .build();
    }

    @GET
    @Path("/courses/{slug}/grades/{username}")
    @Operation(summary = "Show one student's grades: your own, or as staff anybody's")
    public Gradebooks.Grades grades(@RestPath String slug, @RestPath String username, @Context RoutingContext context) {
        return gradebooks.of(Authentication.caller(context), slug, username);
    }
}
