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
        /** The setting is that of the problem's page on which it stands; null on any other. */
        static native TemplateInstance run(ProgramRun run, @Nullable Setting beside);
    }

    /** A program with how it has done so far. */
    public record ProgramRun(SubmissionView submission, Lateness lateness, ProgramView view) {
        /** For the editor once the verdict is shown: whoever sends the same program then means it to run again. */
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
            return visit.wantsPiece()
                    ? visit.piece(Templates.run(runOf(me, id), Setting.of(destination.slug(), visit)))
                    : visit.goTo("/submissions/" + id);
        });
    }

    /** A file goes before the editor's text, which may be no more than the starter. */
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

    /** For a page that waits for the verdict. */
    @GET
    @Path("/submissions/{id}/cases")
    public Response cases(@RestPath long id, @Context Visit visit) {
        ProgramRun run = runOf(visit.caller(), id);
        boolean beside = !visit.parameter("beside").isEmpty();
        if (!visit.wantsPiece() || (!beside && run.submission().verdict() != null)) {
            return visit.goTo("/submissions/" + id);
        }
        return visit.piece(
                Templates.run(run, beside ? Setting.of(run.submission().problem(), visit) : null));
    }

    private ProgramRun runOf(Caller me, long id) {
        // In this order, so that a verdict never stands above cases that are still running.
        SubmissionView submission = submissions.get(me, id);
        return new ProgramRun(submission, submissions.lateness(submission), programs.cases(me, id));
    }
}
