package dev.umpire.contest;

import dev.umpire.account.Authentication;
import dev.umpire.account.Caller;
import dev.umpire.account.OpenInExams;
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
    public RestResponse<ContestView> put(@RestPath String slug, ContestRequest request, @Context Caller caller) {
        return Api.answer(editor.put(caller, slug, request));
    }

    @GET
    @Path("/contests")
    @OpenInExams
    @OpenToAll
    @SecurityRequirementsSet
    public Page<ContestView> contests(
            @RestQuery @Nullable String course, @BeanParam Paging paging, @Context RoutingContext context) {
        return contests.list(Authentication.callerIfAny(context), course, paging);
    }

    @GET
    @Path("/contests/{slug}")
    @OpenInExams
    @OpenToAll
    @SecurityRequirementsSet
    public ContestView contest(@RestPath String slug, @Context RoutingContext context) {
        return contests.get(Authentication.callerIfAny(context), slug);
    }

    @DELETE
    @Path("/contests/{slug}")
    public void delete(@RestPath String slug, @RestQuery @Nullable String reason, @Context Caller caller) {
        editor.delete(caller, slug, reason);
    }

    @POST
    @Path("/contests/{slug}/thaw")
    public ContestView thaw(@RestPath String slug, @OptionalBody ContestEditor.Reason why, @Context Caller caller) {
        return editor.thaw(caller, slug, why);
    }

    @GET
    @Path("/contests/{slug}/pools")
    public ContestPools.Readiness pools(@RestPath String slug, @Context Caller caller) {
        return pools.of(caller, slug);
    }

    @GET
    @Path("/contests/{slug}/log")
    public Page<GradeLog.LogEntry> log(
            @RestPath String slug,
            @RestQuery @Nullable String student,
            @BeanParam Paging paging,
            @Context Caller caller) {
        return contests.log(caller, slug, student, paging);
    }

    @POST
    @Path("/contests/{slug}/announcements")
    @ResponseStatus(201)
    public Announcements.AnnouncementView announce(
            @RestPath String slug, Announcements.AnnouncementRequest request, @Context Caller caller) {
        return announcements.post(caller, slug, request);
    }

    @GET
    @Path("/contests/{slug}/announcements")
    @OpenInExams
    public Page<Announcements.AnnouncementView> announcements(
            @RestPath String slug, @BeanParam Paging paging, @Context Caller caller) {
        return announcements.list(caller, slug, paging);
    }

    @DELETE
    @Path("/contests/{slug}/announcements/{id}")
    public void withdraw(@RestPath String slug, @RestPath long id, @Context Caller caller) {
        announcements.withdraw(caller, slug, id);
    }

    @POST
    @Path("/courses/{slug}/copies")
    @ResponseStatus(201)
    public CourseCopies.CourseCopy copy(
            @RestPath String slug, CourseCopies.CopyRequest request, @Context Caller caller) {
        return copies.copy(caller, slug, request);
    }
}
