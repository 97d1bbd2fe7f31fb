package dev.umpire.insight;

import dev.umpire.account.Caller;
import dev.umpire.platform.http.Api;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The route that shows how a class is doing. */
@Path(Api.BASE)
@Tag(name = "Setting problems")
public class InsightResource {
    private final Insights insights;

    InsightResource(Insights insights) {
        this.insights = insights;
    }

    @GET
    @Path("/problems/{slug}/insight")
    public ClassView insight(@RestPath String slug, @RestQuery @Nullable String contest, @Context Caller caller) {
        return insights.of(caller, slug, contest);
    }
}
