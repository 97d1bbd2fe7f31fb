package dev.umpire.problem.upload;

import dev.umpire.account.Authentication;
import dev.umpire.account.Caller;
import dev.umpire.account.Profile;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.http.Api;
import dev.umpire.platform.http.Downloads;
import dev.umpire.platform.http.OptionalBody;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import dev.umpire.platform.http.RawBody;
import dev.umpire.platform.http.RequestBodies;
import dev.umpire.problem.Owners;
import dev.umpire.problem.ProblemAdmin;
import dev.umpire.problem.Workload;
import dev.umpire.problem.form.FormExamples;
import dev.umpire.problem.form.SimpleProblem;
import dev.umpire.problem.revision.RevisionView;
import dev.umpire.problem.revision.Revisions;
import dev.umpire.problemformat.archive.PackageSource;
import io.smallrye.common.annotation.Blocking;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutorService;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestResponse;

/** The routes with which instructors and admins manage problems. */
@Path(Api.BASE)
@Tag(name = "Setting problems")
public class AuthoringResource {
    private final Uploads uploads;
    private final Revisions revisions;
    private final FormExamples examples;
    private final Owners owners;
    private final ProblemAdmin admin;
    private final Workload workload;
    private final RequestBodies bodies;
    private final ExecutorService workers;

    AuthoringResource(
            Uploads uploads,
            Revisions revisions,
            FormExamples examples,
            Owners owners,
            ProblemAdmin admin,
            Workload workload,
            RequestBodies bodies,
            ExecutorService workers) {
        this.uploads = uploads;
        this.revisions = revisions;
        this.examples = examples;
        this.owners = owners;
        this.admin = admin;
        this.workload = workload;
        this.bodies = bodies;
        this.workers = workers;
    }

    @PUT
    @Path("/problems/{slug}")
    @Produces(MediaType.APPLICATION_JSON)
    @RawBody
    @Blocking
    @RequestBody
    public CompletionStage<RestResponse<RevisionView>> upload(@RestPath String slug, @Context RoutingContext context) {
        Caller caller = Authentication.caller(context);
        uploads.admit(caller, slug);
        long limit = PackageSource.MOST_ZIP_BYTES;
        return bodies.receive(context, limit, () -> Refusal.tooLarge("The zip", limit))
                .thenApplyAsync(received -> RestResponse.accepted(add(caller, slug, received)), workers);
    }

    private RevisionView add(Caller caller, String slug, RequestBodies.Received received) {
        try (received) {
            return uploads.add(caller, slug, received.body()::open);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @PUT
    @Path("/problems/{slug}/form")
    @ResponseStatus(202)
    public RevisionView compose(@RestPath String slug, SimpleProblem form, @Context Caller caller) throws IOException {
        uploads.admit(caller, slug);
        return uploads.add(caller, slug, form);
    }

    @POST
    @Path("/form/examples")
    public FormExamples.Examples examples(SimpleProblem form, @Context Caller caller) throws IOException {
        examples.admit(caller);
        return examples.of(form);
    }

    @GET
    @Path("/problems/{slug}/revisions/{n}/form")
    public SimpleProblem form(@RestPath String slug, @RestPath int n, @Context Caller caller) {
        return revisions.form(caller, slug, n).orElseThrow(() -> SimpleProblem.absent(slug, n));
    }

    @GET
    @Path("/me/problems")
    public Page<Revisions.OwnProblem> ownProblems(@BeanParam Paging paging, @Context Caller caller) {
        return revisions.ownProblems(caller, paging);
    }

    @GET
    @Path("/problems/{slug}/revisions")
    public Page<RevisionView> revisions(@RestPath String slug, @BeanParam Paging paging, @Context Caller caller) {
        return revisions.list(caller, slug, paging);
    }

    @GET
    @Path("/problems/{slug}/revisions/{n}")
    public RevisionView revision(@RestPath String slug, @RestPath int n, @Context Caller caller) {
        return revisions.get(caller, slug, n);
    }

    @GET
    @Path("/problems/{slug}/revisions/{n}/package")
    public Response archive(@RestPath String slug, @RestPath int n, @Context Caller caller) {
        return Downloads.attachment(revisions.archive(caller, slug, n), DownloadNames.of(slug, n));
    }

    @POST
    @Path("/problems/{slug}/revisions/{n}/publish")
    public RevisionView publish(
            @RestPath String slug,
            @RestPath int n,
            @OptionalBody Revisions.Publication request,
            @Context Caller caller) {
        return revisions.publish(caller, slug, n, request);
    }

    @GET
    @Path("/problems/{slug}/owners")
    public Page<Profile> owners(@RestPath String slug, @Context Caller caller) {
        return owners.list(caller, slug);
    }

    @PUT
    @Path("/problems/{slug}/owners/{username}")
    @RawBody
    public Page<Profile> addOwner(@RestPath String slug, @RestPath String username, @Context Caller caller) {
        return owners.add(caller, slug, username);
    }

    @DELETE
    @Path("/problems/{slug}/owners/{username}")
    public Page<Profile> removeOwner(@RestPath String slug, @RestPath String username, @Context Caller caller) {
        return owners.remove(caller, slug, username);
    }

    @POST
    @Path("/problems/{slug}/revisions/{n}/recheck")
    @RawBody
    @ResponseStatus(202)
    public RevisionView recheck(@RestPath String slug, @RestPath int n, @Context Caller caller) throws IOException {
        return uploads.recheck(caller, slug, n);
    }

    @POST
    @Path("/problems/{slug}/hide")
    public ProblemAdmin.ListedProblem hide(@RestPath String slug, @Context Caller caller) {
        return admin.hide(caller, slug);
    }

    @GET
    @Path("/status")
    public Workload.ServerStatus status(@Context Caller caller) {
        return workload.status(caller);
    }
}
