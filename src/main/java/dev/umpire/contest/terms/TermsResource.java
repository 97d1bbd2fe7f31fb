package dev.umpire.contest.terms;

import dev.umpire.account.Caller;
import dev.umpire.contest.ContestEditor;
import dev.umpire.platform.http.Api;
import dev.umpire.platform.http.OptionalBody;
import dev.umpire.platform.http.Page;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The routes of accommodations and excusals. */
@Path(Api.BASE)
@Tag(name = "Contests")
public class TermsResource {

    private static final String ACCOMMODATION = "/courses/{slug}/accommodations/{username}";
    private static final String EXCUSAL = "/contests/{slug}/excusals/{username}";

    private final Accommodations accommodations;
    private final Excusals excusals;

    TermsResource(Accommodations accommodations, Excusals excusals) {
        this.accommodations = accommodations;
        this.excusals = excusals;
    }

    @PUT
    @Path(ACCOMMODATION)
    public Accommodations.AccommodationView accommodate(
            @RestPath String slug,
            @RestPath String username,
            Accommodations.AccommodationRequest request,
            @Context Caller caller) {
        return accommodations.put(caller, slug, username, request);
    }

    @GET
    @Path(ACCOMMODATION)
    public Accommodations.AccommodationView accommodation(
            @RestPath String slug, @RestPath String username, @Context Caller caller) {
        return accommodations.find(caller, slug, username).orElseThrow(() -> Accommodations.absent(slug, username));
    }

    @DELETE
    @Path(ACCOMMODATION)
    public void removeAccommodation(
            @RestPath String slug,
            @RestPath String username,
            @RestQuery @Nullable String reason,
            @Context Caller caller) {
        accommodations.remove(caller, slug, username, reason);
    }

    @GET
    @Path("/courses/{slug}/accommodations")
    public Page<Accommodations.AccommodationView> accommodations(@RestPath String slug, @Context Caller caller) {
        return new Page<>(accommodations.list(caller, slug), null);
    }

    @PUT
    @Path(EXCUSAL)
    public Excusals.ExcusalView excuse(
            @RestPath String slug,
            @RestPath String username,
            @OptionalBody ContestEditor.Reason why,
            @Context Caller caller) {
        return excusals.excuse(caller, slug, username, why);
    }

    @DELETE
    @Path(EXCUSAL)
    public void takeExcusalBack(
            @RestPath String slug,
            @RestPath String username,
            @RestQuery @Nullable String reason,
            @Context Caller caller) {
        excusals.takeBack(caller, slug, username, reason);
    }

    @GET
    @Path("/contests/{slug}/excusals")
    public Page<Excusals.ExcusalView> excusals(@RestPath String slug, @Context Caller caller) {
        return new Page<>(excusals.list(caller, slug), null);
    }
}
