package dev.umpire.grading.program;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.account.Authentication;
import dev.umpire.account.Caller;
import dev.umpire.account.OpenInExams;
import dev.umpire.grading.submission.SentFile;
import dev.umpire.grading.submission.SubmissionView;
import dev.umpire.judge.files.SentFiles;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Saved;
import dev.umpire.platform.http.Api;
import dev.umpire.platform.http.MultipartForm;
import dev.umpire.platform.http.RawBody;
import dev.umpire.platform.http.RequestBodies;
import dev.umpire.problem.Outline;
import dev.umpire.problem.ShownRevision;
import io.smallrye.common.annotation.Blocking;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutorService;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** The routes of programs. */
@Path(Api.BASE)
@Tag(name = "Solving")
@OpenInExams
public class ProgramResource {
    private final Programs programs;
    private final RequestBodies bodies;
    private final ExecutorService workers;

    ProgramResource(Programs programs, RequestBodies bodies, ExecutorService workers) {
        this.programs = programs;
        this.bodies = bodies;
        this.workers = workers;
    }

    @POST
    @Path("/problems/{slug}/programs")
    @Produces(MediaType.APPLICATION_JSON)
    @RawBody
    @Blocking
    @RequestBody
    public CompletionStage<RestResponse<SubmissionView>> submit(
            @BeanParam Programs.Destination destination,
            @RestQuery @Nullable String language,
            @RestQuery("file_name") @Nullable String fileName,
            @RestQuery @Nullable String key,
            @Context RoutingContext context) {
        Caller caller = Authentication.caller(context);
        ShownRevision shown = programs.problem(caller, destination);
        Outline problem = shown.outline();
        // A wrong code is refused before the body is received.
        String named = StringUtils.isEmpty(language)
                ? null
                : Programs.language(problem, language).code();
        if (MultipartForm.isForm(requireNonNullElse(context.request().getHeader("Content-Type"), ""))) {
            throw Refusal.invalid("The body must be the source code itself or a zip, not a form.")
                    .withAdvice("With curl, use --data-binary @FILE.");
        }
        return bodies.receive(context, SentFiles.MOST_BYTES, () -> SentFile.tooLarge(problem.codeLimit()))
                .thenApplyAsync(
                        received -> {
                            try (received) {
                                SentCode code = new SentCode(
                                        named,
                                        SentCode.Naming.BINDING,
                                        List.of(SentFile.of(requireNonNullElse(fileName, ""), received.body())));
                                SentProgram sent = new SentProgram(
                                        programs.pick(caller, destination, shown, code, received.at()),
                                        key,
                                        received.at());
                                Saved<SubmissionView> made = programs.submit(caller, destination, shown, sent);
                                return RestResponse.status(
                                        made.isNew() ? RestResponse.Status.ACCEPTED : RestResponse.Status.OK,
                                        made.value());
                            } catch (IOException e) {
                                throw new UncheckedIOException(e);
                            }
                        },
                        workers);
    }

    @GET
    @Path("/submissions/{id}/cases")
    public ProgramView cases(@RestPath long id, @Context Caller caller) {
        return programs.cases(caller, id);
    }
}
