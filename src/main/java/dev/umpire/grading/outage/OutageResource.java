package dev.umpire.grading.outage;

import dev.umpire.account.Caller;
import dev.umpire.platform.http.Api;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;

/** The route of a contest's outages. */
@Path(Api.BASE)
@Tag(name = "Contests")
public class OutageResource {
    private final OutageReports reports;

    OutageResource(OutageReports reports) {
        this.reports = reports;
    }

    @GET
    @Path("/contests/{slug}/outages")
    public Page<OutageReports.OutageView> outages(
            @RestPath String slug, @BeanParam Paging paging, @Context Caller caller) {
        return reports.list(caller, slug, paging);
    }
}
