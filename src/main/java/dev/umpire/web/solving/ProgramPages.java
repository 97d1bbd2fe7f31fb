package dev.umpire.web.solving;

import dev.umpire.account.Caller;
import dev.umpire.grading.program.ProgramView;
import dev.umpire.grading.program.Programs;
import dev.umpire.grading.program.SentProgram;
import dev.umpire.grading.submission.Lateness;
import dev.umpire.grading.submission.SubmissionView;
import dev.umpire.grading.submission.Submissions;
import dev.umpire.judge.Bytes;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Secrets;
import dev.umpire.platform.http.RawBody;
import dev.umpire.problem.Outline;
import dev.umpire.problem.ShownRevision;
import dev.umpire.run.language.Language;
import dev.umpire.run.language.Languages;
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
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** Sending a program from a problem's page, and watching it run. */
@Path("/")
@Blocking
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
        // The browser ends each typed line with CRLF, and a chosen file comes beside the text.
        return forms.receiveLarge(visit, 3 * problem.codeLimit(), () -> Programs.tooLarge(problem), form -> {
            long id = programs.submit(me, destination, shown, sent(problem, form))
                    .value()
                    .id();
            return visit.wantsFragment()
                    ? visit.fragment(Templates.run(runOf(me, id), ProblemQuery.of(destination.slug(), visit)))
                    : visit.goTo("/submissions/" + id);
        });
    }

    /** Reads the program. A chosen file wins over the editor's text, which may be only the starter code. */
    private static SentProgram sent(Outline problem, Form form) {
        Optional<Form.Field> file = form.file("file");
        Optional<Form.Field> typed = form.field("code").filter(text -> !text.isBlank());
        if (file.isEmpty() && typed.isEmpty()) {
            throw Refusal.invalid("Type your program, or choose its file.");
        }
        String language = file.flatMap(chosen -> Languages.ofFile(chosen.fileName()))
                .map(Language::code)
                .orElse(form.text("language"));
        Bytes text = file.or(() -> typed).orElseThrow().value()::open;
        return new SentProgram(
                Programs.language(problem, language),
                file.isPresent() ? text : text.decoded(),
                form.optional("key"),
                form.at());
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
        if (!visit.wantsFragment() || (!beside && run.submission().verdict() != null)) {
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
