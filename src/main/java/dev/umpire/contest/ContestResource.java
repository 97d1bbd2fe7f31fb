package dev.umpire.contest;

import dev.umpire.account.Authentication;
import dev.umpire.account.OpenToAll;
import dev.umpire.course.GradeLog;
import dev.umpire.platform.http.Api;
import dev.umpire.platform.http.OptionalBody;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirementsSet;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** The routes of contests and their announcements. */
@Path(Api.BASE)
@Tag(name = "Contests")
public class ContestResource {
    private final Contests contests;
    private final ContestEditor editor;
    private final Announcements announcements;
    private final CourseCopies copies;
    private final ContestPools pools;

    ContestResource(
            Contests contests,
            ContestEditor editor,
            Announcements announcements,
            CourseCopies copies,
            ContestPools pools) {
        this.contests = contests;
        this.editor = editor;
        this.announcements = announcements;
        this.copies = copies;
        this.pools = pools;
    }

    @PUT
    @Path("/contests/{slug}")
    @Operation(summary = "Make a contest or an assignment, or replace its settings")
    @APIResponse(responseCode = "201", description = "A new contest")
    @APIResponse(responseCode = "200", description = "The changed contest")
    public RestResponse<ContestView> put(
            @RestPath String slug, ContestRequest request, @Context RoutingContext context) {
        return Api.answer(editor.put(Authentication.caller(context), slug, request));
    }

    @GET
    @Path("/contests")
    @OpenToAll
    @SecurityRequirementsSet
    @Operation(summary = "List the contests outside courses, and those of your courses")
    public Page<ContestView> contests(
            @RestQuery @Nullable String course, @BeanParam Paging paging, @Context RoutingContext context) {
        return contests.list(Authentication.callerIfAny(context), course, paging);
    }

    @GET
    @Path("/contests/{slug}")
    @OpenToAll
    @SecurityRequirementsSet
    @Operation(summary = "Show a contest, with your own terms in it")
    public ContestView contest(@RestPath String slug, @Context RoutingContext context) {
        return contests.get(Authentication.callerIfAny(context), slug);
    }

    @DELETE
    @Path("/contests/{slug}")
    @Operation(summary = "Delete a contest in which nobody has worked")
    public void delete(@RestPath String slug, @RestQuery @Nullable String reason, @Context RoutingContext context) {
        editor.delete(Authentication.caller(context), slug, reason);
    }

    @POST
    @Path("/contests/{slug}/thaw")
    @Operation(summary = "End the freeze")
    public ContestView thaw(
            @RestPath String slug, @OptionalBody ContestEditor.Reason why, @Context RoutingContext context) {
        return editor.thaw(Authentication.caller(context), slug, why);
    }

    @GET
    @Path("/contests/{slug}/pools")
    @Operation(summary = "Show whether a contest's inputs are ready for its start (staff)")
    public ContestPools.Readiness pools(@RestPath String slug, @Context RoutingContext context) {
        return pools.of(Authentication.caller(context), slug);
    }

    @GET
    @Path("/contests/{slug}/log")
    @Operation(summary = "List what staff have done to the grades of a contest, newest first")
    public Page<GradeLog.LogEntry> log(
            @RestPath String slug,
            @RestQuery @Nullable String student,
            @BeanParam Paging paging,
            @Context RoutingContext context) {
        return contests.log(Authentication.caller(context), slug, student, paging);
    }

    @POST
    @Path("/contests/{slug}/announcements")
    @ResponseStatus(201)
    @APIResponse(responseCode = "201", description = "The new announcement")
    @Operation(summary = "Tell all participants something")
    public Announcements.AnnouncementView announce(
            @RestPath String slug, Announcements.AnnouncementRequest request, @Context RoutingContext context) {
        return announcements.post(Authentication.caller(context), slug, request);
    }

    @GET
    @Path("/contests/{slug}/announcements")
    @Operation(summary = "List a contest's announcements, newest first")
    public Page<Announcements.AnnouncementView> announcements(
            @RestPath String slug, @BeanParam Paging paging, @Context RoutingContext context) {
        return announcements.list(Authentication.caller(context), slug, paging);
    }

    @DELETE
    @Path("/contests/{slug}/announcements/{id}")
    @Operation(summary = "Withdraw an announcement")
    public void withdraw(@RestPath String slug, @RestPath long id, @Context RoutingContext context) {
        announcements.withdraw(Authentication.caller(context), slug, id);
    }

    @POST
    @Path("/courses/{slug}/copies")
    @ResponseStatus(201)
    @APIResponse(responseCode = "201", description = "The new course and its contests")
    @Operation(summary = "Copy a course to a new term, with its dates shifted")
    public CourseCopies.CourseCopy copy(
            @RestPath String slug, CourseCopies.CopyRequest request, @Context RoutingContext context) {
        return copies.copy(Authentication.caller(context), slug, request);
    }
}
