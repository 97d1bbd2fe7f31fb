package dev.umpire.web.solving;

import dev.umpire.account.Caller;
import dev.umpire.account.OpenInExams;
import dev.umpire.grading.attempt.AttemptView;
import dev.umpire.grading.attempt.Attempts;
import dev.umpire.grading.attempt.Target;
import dev.umpire.grading.attempt.Targets;
import dev.umpire.grading.game.Games;
import dev.umpire.grading.game.MoveView;
import dev.umpire.grading.game.SentMove;
import dev.umpire.grading.output.Outputs;
import dev.umpire.grading.output.SentOutput;
import dev.umpire.grading.submission.SentFile;
import dev.umpire.grading.submission.SubmissionView;
import dev.umpire.grading.submission.Submissions;
import dev.umpire.judge.Bytes;
import dev.umpire.judge.files.SentFiles;
import dev.umpire.platform.Batches;
import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Saved;
import dev.umpire.platform.http.Downloads;
import dev.umpire.platform.http.RawBody;
import dev.umpire.platform.storage.Spool;
import dev.umpire.text.TextDecoding;
import dev.umpire.web.Form;
import dev.umpire.web.Forms;
import dev.umpire.web.Visit;
import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.jboss.resteasy.reactive.RestPath;

/** The steps of an attempt, including a game's moves. */
@Path("/")
@Blocking
@OpenInExams
public class AttemptPages {
    private final Attempts attempts;
    private final Targets targets;
    private final Outputs outputs;
    private final Submissions submissions;
    private final Panels panels;
    private final Forms forms;
    private final DataFolder data;
    private final Games games;

    AttemptPages(
            Attempts attempts,
            Targets targets,
            Outputs outputs,
            Submissions submissions,
            Panels panels,
            Forms forms,
            DataFolder data,
            Games games) {
        this.attempts = attempts;
        this.targets = targets;
        this.outputs = outputs;
        this.submissions = submissions;
        this.panels = panels;
        this.forms = forms;
        this.data = data;
        this.games = games;
    }

    @POST
    @Path("/problems/{slug}/attempts")
    public CompletionStage<Response> open(@RestPath String slug, @Context Visit visit) {
        ProblemQuery asked = ProblemQuery.of(slug, visit);
        return attempts.open(visit.caller(), slug, asked.part(), asked.contest(), asked.revision())
                .thenApply(attempt -> panels.answer(visit, ProblemQuery.of(attempt.value(), visit), null));
    }

    @GET
    @Path("/attempts/{id}/input")
    public Response input(@RestPath long id, @Context Visit visit) {
        AttemptView attempt = attempts.get(visit.caller(), id);
        return Downloads.attachment(
                attempts.input(visit.caller(), id),
                attempt.problem() + "-" + attempt.part().replace('/', '-') + "-" + id + ".txt");
    }

    @POST
    @Path("/attempts/{id}/abandon")
    public Response abandon(@RestPath long id, @Context Visit visit) {
        attempts.abandon(visit.caller(), id);
        return panels.answer(visit, ProblemQuery.of(attempts.get(visit.caller(), id), visit), null);
    }

    @POST
    @Path("/attempts/{id}/submissions")
    @RawBody
    public CompletionStage<Response> submit(@RestPath long id, @Context Visit visit) {
        Caller me = visit.caller();
        Target target = Batches.await(targets.find(me.participantId(), id));
        return forms.receiveLargeAndWait(
                        visit,
                        target.problem().outputLimit() + SentFiles.MOST_BYTES,
                        () -> SentOutput.formTooLarge(target.problem()),
                        form -> submit(me, target, form))
                .thenApply(made -> panels.verdict(visit, made.value(), !made.isNew()));
    }

    private CompletableFuture<Saved<SubmissionView>> submit(Caller me, Target target, Form form) throws IOException {
        Optional<Form.Field> file = form.file("output");
        Optional<Form.Field> pasted = form.field("pasted").filter(text -> !text.isBlank());
        if (file.isPresent() == pasted.isPresent()) {
            throw Refusal.invalid((file.isPresent()
                            ? "There is both a file and pasted text. Take one away."
                            : "Paste your output, or choose its file.")
                    + " No try was used.");
        }
        List<SentFile> source = form.files("source");
        if (file.isPresent()) {
            return outputs.submit(
                    me, target.attemptId(), new SentOutput(file.get().value(), source, form.at()));
        }
        // Undo the browser's CRLF line ends, or a repeat of the same output would not be recognised.
        Spool asPasted = new Spool(data);
        form.add(new Form.Field("output", "", asPasted));
        try (InputStream lines =
                TextDecoding.decode(pasted.orElseThrow().value().open())) {
            asPasted.fill(lines, target.problem().outputLimit());
        }
        return outputs.submit(me, target.attemptId(), new SentOutput(asPasted, source, form.at()));
    }

    /** A panel polls this until the verdict is there. */
    @GET
    @Path("/submissions/{id}/verdict")
    public Response verdict(@RestPath long id, @Context Visit visit) {
        SubmissionView submission = submissions.get(visit.caller(), id);
        return submission.pending() && visit.wantsFragment()
                ? Response.noContent().build()
                : panels.verdict(visit, submission, false);
    }

    @POST
    @Path("/attempts/{id}/moves")
    public Response move(@RestPath long id, @Context Visit visit) {
        Form form = visit.form();
        MoveView move =
                games.play(visit.caller(), id, SentMove.of(Bytes.of(form.text("move")), form.optional("n"), form.at()));
        Long submission = move.submission();
        return submission == null
                ? panels.answer(visit, ProblemQuery.of(attempts.get(visit.caller(), id), visit), null)
                : panels.verdict(visit, submissions.get(visit.caller(), submission), false);
    }
}
