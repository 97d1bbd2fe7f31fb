package dev.umpire.campus;

import dev.umpire.account.Caller;
import dev.umpire.campus.grade.Deliveries;
import dev.umpire.campus.link.CourseLinks;
import dev.umpire.campus.roster.RosterSync;
import dev.umpire.platform.Fields;
import dev.umpire.platform.http.Api;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The routes of a course's link to its LMS, with the roster and the grades. */
@Path(Api.BASE)
@Tag(name = "LMS")
public class LmsResource {
    private static final String LMS = "/courses/{slug}/lms";
    private static final String COLUMN = LMS + "/columns/{contest}";

    private final CourseLinks links;
    private final RosterSync rosters;
    private final Deliveries deliveries;

    LmsResource(CourseLinks links, RosterSync rosters, Deliveries deliveries) {
        this.links = links;
        this.rosters = rosters;
        this.deliveries = deliveries;
    }

    @PUT
    @Path(LMS)
    public CourseLinks.LinkView link(@RestPath String slug, CourseLinks.LinkRequest request, @Context Caller caller) {
        return links.put(caller, slug, request);
    }

    @GET
    @Path(LMS)
    public CourseLinks.LinkView linkOf(@RestPath String slug, @Context Caller caller) {
        return links.get(caller, slug);
    }

    @DELETE
    @Path(LMS)
    public void unlink(@RestPath String slug, @Context Caller caller) {
        links.unlink(caller, slug);
    }

    @GET
    @Path(LMS + "/roster")
    public RosterSync.RosterState rosterState(@RestPath String slug, @Context Caller caller) {
        return rosters.state(caller, slug);
    }

    @POST
    @Path(LMS + "/roster")
    @Blocking
    public CompletionStage<RosterSync.SyncReport> syncRoster(
            @RestPath String slug, @RestQuery("confirm_drops") @Nullable String confirmDrops, @Context Caller caller) {
        return rosters.now(caller, slug, Fields.flag("confirm_drops", confirmDrops));
    }

    @GET
    @Path(LMS + "/columns")
    public Page<Deliveries.ColumnView> columns(@RestPath String slug, @Context Caller caller) {
        return new Page<>(deliveries.summary(caller, slug), null);
    }

    @PUT
    @Path(COLUMN)
    public void addColumn(@RestPath String slug, @RestPath String contest, @Context Caller caller) {
        deliveries.addColumn(caller, slug, contest);
    }

    @DELETE
    @Path(COLUMN)
    public void forgetColumns(@RestPath String slug, @RestPath String contest, @Context Caller caller) {
        deliveries.forgetColumns(caller, slug, contest);
    }

    @GET
    @Path(COLUMN + "/grades")
    public Page<Deliveries.Delivery> deliveries(
            @RestPath String slug, @RestPath String contest, @BeanParam Paging paging, @Context Caller caller) {
        return deliveries.list(caller, slug, contest, paging);
    }

    @POST
    @Path(COLUMN + "/resend")
    public Deliveries.Resent resend(
            @RestPath String slug,
            @RestPath String contest,
            @RestQuery @Nullable String student,
            @Context Caller caller) {
        return deliveries.resend(caller, slug, contest, student);
    }
}
