package dev.umpire.grading.submission;

import static java.util.Objects.requireNonNull;

import dev.umpire.account.Caller;
import dev.umpire.account.OpenInExams;
import dev.umpire.grading.notice.Notices;
import dev.umpire.platform.http.Api;
import dev.umpire.platform.http.Downloads;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;

/** The routes that read submissions, and the one that settles a JE. */
@Path(Api.BASE)
@Tag(name = "Solving")
public class SubmissionResource {
    private final Submissions submissions;
    private final Settlements settlements;
    private final StoredSources sources;

    SubmissionResource(Submissions submissions, Settlements settlements, StoredSources sources) {
        this.sources = sources;
        this.settlements = settlements;
        this.submissions = submissions;
    }

    @GET
    @Path("/submissions")
    @OpenInExams
    public Page<SubmissionView> submissions(
            @BeanParam Submissions.Filter filter, @BeanParam Paging paging, @Context Caller caller) {
        return submissions.list(caller, filter, paging);
    }

    @GET
    @Path("/submissions/{id}")
    @OpenInExams
    public SubmissionView submission(@RestPath long id, @Context Caller caller) {
        return submissions.get(caller, id);
    }

    @GET
    @Path("/submissions/{id}/judgements")
    @OpenInExams
    public Page<JudgementView> judgements(@RestPath long id, @Context Caller caller) {
        return submissions.judgements(caller, id);
    }

    @GET
    @Path("/submissions/{id}/lateness")
    @OpenInExams
    public Lateness lateness(@RestPath long id, @Context Caller caller) {
        return submissions.lateness(submissions.get(caller, id));
    }

    @GET
    @Path("/me/notices")
    public Page<Notices.NoticeView> notices(@BeanParam Paging paging, @Context Caller caller) {
        return Notices.list(caller, paging);
    }

    @GET
    @Path("/submissions/{id}/content")
    @OpenInExams
    public Response content(@RestPath long id, @Context Caller caller) throws IOException {
        Submission submission = submissions.stored(caller, id);
        return Downloads.attachment(submission.content, sources.downloadName(submission));
    }

    @GET
    @Path("/submissions/{id}/source")
    @OpenInExams
    public Response source(@RestPath long id, @Context Caller caller) {
        Submission submission = submissions.stored(caller, id);
        return Downloads.attachment(submission.requireSource(), requireNonNull(submission.sourceName));
    }

    @POST
    @Path("/submissions/{id}/settle")
    public SubmissionView settle(@RestPath long id, Settlements.Settlement request, @Context Caller caller) {
        return settlements.settle(caller, id, request);
    }
}
