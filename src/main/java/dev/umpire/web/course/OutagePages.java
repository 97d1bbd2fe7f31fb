package dev.umpire.web.course;

import dev.umpire.contest.ContestView;
import dev.umpire.contest.Contests;
import dev.umpire.grading.outage.OutageReports;
import dev.umpire.platform.http.Page;
import dev.umpire.web.Visit;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import org.jboss.resteasy.reactive.RestPath;

/** A contest's outages, and whom they affected. */
@Path("/")
public class OutagePages {
    @CheckedTemplate(basePath = "course")
    static final class Templates {
        static native TemplateInstance outages(ContestView contest, Page<OutageReports.OutageView> outages);
    }

    private final Contests contests;
    private final OutageReports reports;

    OutagePages(Contests contests, OutageReports reports) {
        this.contests = contests;
        this.reports = reports;
    }

    @GET
    @Path("/contests/{slug}/outages")
    public Response outages(@RestPath String slug, @Context Visit visit) {
        Page<OutageReports.OutageView> outages = reports.list(visit.caller(), slug, visit.paging(20));
        return visit.page(Templates.outages(contests.get(visit.visitor(), slug), outages));
    }
}
