package dev.umpire.grading.counterexample;

import dev.umpire.account.Caller;
import dev.umpire.account.OpenInExams;
import dev.umpire.platform.http.Api;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;

/** The routes of counterexamples and of their hints. */
@Path(Api.BASE)
public class CounterexampleResource {
    private final Counterexamples counterexamples;
    private final GroupHints hints;

    CounterexampleResource(Counterexamples counterexamples, GroupHints hints) {
        this.counterexamples = counterexamples;
        this.hints = hints;
    }

    @GET
    @Path("/submissions/{id}/counterexample")
    @OpenInExams
    @Tag(name = "Solving")
    public CounterexampleView counterexample(@RestPath long id, @Context Caller caller) {
        return counterexamples.get(caller, id);
    }

    @PUT
    @Path("/problems/{slug}/counterexamples/{key}/hint")
    @Tag(name = "Setting problems")
    public GroupHints.HintText putHint(
            @RestPath String slug, @RestPath String key, GroupHints.HintText request, @Context Caller caller) {
        return hints.put(caller, slug, key, request.hint());
    }

    @DELETE
    @Path("/problems/{slug}/counterexamples/{key}/hint")
    @Tag(name = "Setting problems")
    public void removeHint(@RestPath String slug, @RestPath String key, @Context Caller caller) {
        hints.remove(caller, slug, key);
    }
}
