package dev.umpire.grading.submission;

import static java.util.Objects.requireNonNull;

import dev.umpire.account.Authentication;
import dev.umpire.grading.notice.Notices;
import dev.umpire.platform.http.Api;
import dev.umpire.platform.http.Downloads;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;

/** The routes that read submissions. */
@Path(Api.BASE)
@Tag(name = "Solving")
public class SubmissionResource {
    private final Submissions submissions;

    SubmissionResource(Submissions submissions) {
        this.submissions = submissions;
    }

    @GET
    @Path("/submissions")
    public Page<SubmissionView> submissions(
            @BeanParam Submissions.Filter filter, @BeanParam Paging paging, @Context RoutingContext context) {
        return submissions.list(Authentication.caller(context), filter, paging);
    }

    @GET
    @Path("/submissions/{id}")
    public SubmissionView submission(@RestPath long id, @Context RoutingContext context) {
        return submissions.get(Authentication.caller(context), id);
    }

    @GET
    @Path("/submissions/{id}/judgements")
    public Page<JudgementView> judgements(@RestPath long id, @Context RoutingContext context) {
        return submissions.judgements(Authentication.caller(context), id);
    }

    @GET
    @Path("/submissions/{id}/lateness")
    public Lateness lateness(@RestPath long id, @Context RoutingContext context) {
        return submissions.lateness(submissions.get(Authentication.caller(context), id));
    }

    @GET
    @Path("/me/notices")
    public Page<Notices.NoticeView> notices(@BeanParam Paging paging, @Context RoutingContext context) {
        return Notices.list(Authentication.caller(context), paging);
    }

    @GET
    @Path("/submissions/{id}/content")
    @APIResponse(responseCode = "200", content = @Content(mediaType = MediaType.APPLICATION_OCTET_STREAM))
    public Response content(@RestPath long id, @Context RoutingContext context) {
        Submission submission = submissions.stored(Authentication.caller(context), id);
        return Downloads.attachment(submission.content, submission.fileName());
    }

    @GET
    @Path("/submissions/{id}/source")
    @APIResponse(responseCode = "200", content = @Content(mediaType = MediaType.APPLICATION_OCTET_STREAM))
    public Response source(@RestPath long id, @Context RoutingContext context) {
        Submission submission = submissions.stored(Authentication.caller(context), id);
        return Downloads.attachment(submission.requireSource(), requireNonNull(submission.sourceName));
    }
}
