package dev.umpire.web.solving;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.account.Caller;
import dev.umpire.account.OpenInExams;
import dev.umpire.grading.draft.Drafts;
import dev.umpire.grading.program.Programs;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.http.RawBody;
import dev.umpire.web.Forms;
import dev.umpire.web.Visit;
import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.util.concurrent.CompletionStage;

/** Takes the draft that the editor saves as a student types. */
@Path("/")
@Blocking
@OpenInExams
public class DraftPages {

    private final Programs programs;
    private final Drafts drafts;
    private final Forms forms;

    DraftPages(Programs programs, Drafts drafts, Forms forms) {
        this.programs = programs;
        this.drafts = drafts;
        this.forms = forms;
    }

    @POST
    @Path("/problems/{slug}/drafts")
    @RawBody
    public CompletionStage<Response> save(@BeanParam Programs.Destination destination, @Context Visit visit) {
        Caller me = visit.caller();
        long limit = programs.problem(me, destination).outline().codeLimit();
        return forms.receiveLarge(visit, limit, () -> Refusal.tooLarge("The draft", limit), form -> {
            String source = form.field("source")
                    .map(field -> new String(field.bytes(), UTF_8))
                    .orElse("");
            drafts.save(
                    me,
                    destination,
                    new Drafts.DraftRequest(form.optional("language"), source, form.optional("saved_at")),
                    form.optional("editor"));
            return Response.noContent().build();
        });
    }
}
