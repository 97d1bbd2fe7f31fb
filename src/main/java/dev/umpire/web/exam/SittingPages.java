package dev.umpire.web.exam;

import dev.umpire.account.OpenInExams;
import dev.umpire.contest.exam.Sitters;
import dev.umpire.contest.exam.Sittings;
import dev.umpire.web.Visit;
import dev.umpire.web.display.Phase;
import io.smallrye.common.annotation.NonBlocking;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import org.jboss.resteasy.reactive.RestPath;

/** A student's own steps in a sitting. */
@Path("/")
@OpenInExams
public class SittingPages {

    private final Sittings sittings;
    private final Sitters sitters;

    SittingPages(Sittings sittings, Sitters sitters) {
        this.sittings = sittings;
        this.sitters = sitters;
    }

    @POST
    @Path("/contests/{slug}/start")
    public Response start(@RestPath String slug, @Context Visit visit) {
        sittings.start(
                visit.caller(), slug, new Sittings.StartRequest(visit.form().optional("code")), true);
        return visit.goTo("/contests/" + slug);
    }

    @POST
    @Path("/contests/{slug}/finish")
    public Response finish(@RestPath String slug, @Context Visit visit) {
        sittings.finish(visit.caller(), slug);
        return visit.goTo("/contests/" + slug, "You have handed in.");
    }

    /** A whole room asks this every other second, so it is answered from memory. A page looks closer when it changes. */
    @GET
    @Path("/contests/{slug}/clock")
    @NonBlocking
    @OpenInExams(polled = true)
    public Response clock(@RestPath String slug, @Context Visit visit) {
        String version = sitters.of(visit.caller().accountId()).stream()
                .filter(sitter -> sitter.rules().contest().slug.equals(slug))
                .map(sitter -> Phase.clockVersion(sitter.allowance(), visit))
                .findFirst()
                .orElse("");
        return Response.ok(version, MediaType.TEXT_PLAIN)
                .header(HttpHeaders.CACHE_CONTROL, "no-store")
                .build();
    }
}
