package dev.umpire.web.solving;

import dev.umpire.account.Caller;
import dev.umpire.account.OpenInExams;
import dev.umpire.grading.program.Programs;
import dev.umpire.grading.submission.SentFile;
import dev.umpire.grading.tryout.TryoutView;
import dev.umpire.grading.tryout.Tryouts;
import dev.umpire.judge.Bytes;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.http.RawBody;
import dev.umpire.problem.Outline;
import dev.umpire.web.Form;
import dev.umpire.web.Forms;
import dev.umpire.web.Visit;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.util.concurrent.CompletionStage;
import java.util.function.Supplier;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Running the editor's program on one's own input, or on a counterexample. */
@Path("/")
@Blocking
@OpenInExams
public class TryoutPages {
    @CheckedTemplate(basePath = "solving")
    static final class Templates {
        static native TemplateInstance tryout(TryoutView run);
    }

    private final Programs programs;
    private final Tryouts tryouts;
    private final Forms forms;

    TryoutPages(Programs programs, Tryouts tryouts, Forms forms) {
        this.programs = programs;
        this.tryouts = tryouts;
        this.forms = forms;
    }

    @POST
    @Path("/problems/{slug}/tryouts")
    @RawBody
    public CompletionStage<Response> tryOut(
            @BeanParam Programs.Destination destination,
            @RestQuery @Nullable Long counterexample,
            @Context Visit visit) {
        Caller me = visit.caller();
        Outline problem = programs.problem(me, destination).outline();
        // The browser ends each line with CRLF, which can double a text.
        long limit = ProgramPages.roomFor(problem) + 2L * Tryouts.LARGEST_INPUT;
        Supplier<Refusal> tooLarge = () -> Refusal.tooLarge("The input may have " + Refusal.size(Tryouts.LARGEST_INPUT)
                + ". " + SentFile.tooLarge(problem.codeLimit()).detail());
        return forms.receiveLargeAndWait(visit, limit, tooLarge, form -> {
                    Tryouts.Draft draft = new Tryouts.Draft(destination, ProgramPages.codeIn(form));
                    return counterexample != null
                            ? tryouts.onCounterexample(me, draft, counterexample)
                            : tryouts.onOwnInput(
                                    me,
                                    draft,
                                    form.field("input").map(TryoutPages::textOf).orElse(Bytes.of("")));
                })
                .thenApply(run -> visit.fragment(Templates.tryout(run)));
    }

    private static Bytes textOf(Form.Field field) {
        return field.value()::open;
    }
}
