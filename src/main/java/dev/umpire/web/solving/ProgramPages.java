package dev.umpire.web.solving;

import dev.umpire.account.Caller;
import dev.umpire.account.OpenInExams;
import dev.umpire.grading.program.ProgramView;
import dev.umpire.grading.program.Programs;
import dev.umpire.grading.program.SentCode;
import dev.umpire.grading.program.SentProgram;
import dev.umpire.grading.submission.Lateness;
import dev.umpire.grading.submission.SentFile;
import dev.umpire.grading.submission.SubmissionView;
import dev.umpire.grading.submission.Submissions;
import dev.umpire.judge.files.SentFiles;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Secrets;
import dev.umpire.platform.http.RawBody;
import dev.umpire.problem.Outline;
import dev.umpire.problem.ShownRevision;
import dev.umpire.web.Form;
import dev.umpire.web.Forms;
import dev.umpire.web.Visit;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletionStage;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** Sending a program from a problem's page, and watching it run. */
@Path("/")
@Blocking
@OpenInExams
public class ProgramPages {
    @CheckedTemplate(basePath = "solving")
    static final class Templates {
        /** {@code beside} is the query of the problem's page that shows the run, and null on any other page. */
        static native TemplateInstance run(ProgramRun run, @Nullable ProblemQuery beside);
    }

    /** A program with how it has done so far. */
    public record ProgramRun(SubmissionView submission, Lateness lateness, ProgramView view) {
        /** A new idempotency key for the editor. Sending the same program after its verdict runs it again. */
        public String nextKey() {
            return newKey();
        }
    }

    private final Programs programs;
    private final Submissions submissions;
    private final Forms forms;

    ProgramPages(Programs programs, Submissions submissions, Forms forms) {
        this.programs = programs;
        this.submissions = submissions;
        this.forms = forms;
    }

    @POST
    @Path("/problems/{slug}/programs")
    @RawBody
    public CompletionStage<Response> submit(@BeanParam Programs.Destination destination, @Context Visit visit) {
        Caller me = visit.caller();
        ShownRevision shown = programs.problem(me, destination);
        Outline problem = shown.outline();
        return forms.receiveLarge(visit, roomFor(problem), () -> SentFile.tooLarge(problem.codeLimit()), form -> {
            SentProgram sent = new SentProgram(
                    programs.pick(me, destination, shown, codeIn(form), form.at()), form.optional("key"), form.at());
            long id = programs.submit(me, destination, shown, sent).value().id();
            return visit.wantsFragment()
                    ? visit.fragment(Templates.run(runOf(me, id), ProblemQuery.of(destination.slug(), visit)))
                    : visit.goTo("/submissions/" + id);
        });
    }

    /** The browser ends each typed line with CRLF, and chosen files come beside the text. */
    static long roomFor(Outline problem) {
        return 2 * problem.codeLimit() + SentFiles.MOST_BYTES;
    }

    /** Reads the editor's form. Chosen files win over its text, which may be only the starter code. */
    static SentCode codeIn(Form form) throws IOException {
        List<SentFile> files = form.files("file");
        if (!files.isEmpty()) {
            return new SentCode(
                    form.optional("language"),
                    form.has("language_left") ? SentCode.Naming.LEFT : SentCode.Naming.CHOSEN,
                    files);
        }
        Form.Field typed = form.field("code")
                .filter(text -> !text.isBlank())
                .orElseThrow(() -> Refusal.invalid("Type your program, or choose its file."));
        return new SentCode(
                form.text("language"), SentCode.Naming.BINDING, List.of(SentFile.typed(typed.value()::open)));
    }

    static String newKey() {
        return Secrets.of(12);
    }

    /** A page polls this until the verdict is there. */
    @GET
    @Path("/submissions/{id}/cases")
    public Response cases(@RestPath long id, @Context Visit visit) {
        ProgramRun run = runOf(visit.caller(), id);
        boolean beside = !visit.parameter("beside").isEmpty();
        if (!visit.wantsFragment() || (!beside && !run.submission().pending())) {
            return visit.goTo("/submissions/" + id);
        }
        return visit.fragment(
                Templates.run(run, beside ? ProblemQuery.of(run.submission().problem(), visit) : null));
    }

    private ProgramRun runOf(Caller me, long id) {
        // Read the submission first, so that a verdict is never shown above cases that are still running.
        SubmissionView submission = submissions.get(me, id);
        return new ProgramRun(submission, submissions.lateness(submission), programs.cases(me, id));
    }
}
