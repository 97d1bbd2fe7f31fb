package dev.umpire.grading.failedcase;

import dev.umpire.account.Caller;
import dev.umpire.platform.http.Api;
import dev.umpire.platform.http.Downloads;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;

/** The routes with which staff read the case on which a program failed. */
@Path(Api.BASE)
@Tag(name = "Solving")
public class FailedCaseResource {
    private final FailedCases cases;

    FailedCaseResource(FailedCases cases) {
        this.cases = cases;
    }

    @GET
    @Path("/submissions/{id}/failed-case")
    public FailedCaseView failedCase(@RestPath long id, @Context Caller caller) {
        return cases.of(caller, id).orElseThrow(() -> FailedCases.none(id));
    }

    @GET
    @Path("/submissions/{id}/failed-case/input")
    public Response input(@RestPath long id, @Context Caller caller) {
        return Downloads.text(cases.input(caller, id));
    }

    @GET
    @Path("/submissions/{id}/failed-case/answer")
    public Response answer(@RestPath long id, @Context Caller caller) {
        return Downloads.text(cases.answer(caller, id));
    }
}
