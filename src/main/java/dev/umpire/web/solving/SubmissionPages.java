package dev.umpire.web.solving;

import static java.util.Objects.requireNonNull;

import dev.umpire.account.Caller;
import dev.umpire.account.OpenInExams;
import dev.umpire.grading.appeal.Appeals;
import dev.umpire.grading.attempt.AttemptView;
import dev.umpire.grading.attempt.Attempts;
import dev.umpire.grading.failedcase.FailedCaseView;
import dev.umpire.grading.failedcase.FailedCases;
import dev.umpire.grading.game.Games;
import dev.umpire.grading.program.Programs;
import dev.umpire.grading.replay.ReplayView;
import dev.umpire.grading.replay.Replays;
import dev.umpire.grading.submission.JudgementView;
import dev.umpire.grading.submission.Lateness;
import dev.umpire.grading.submission.Settlements;
import dev.umpire.grading.submission.StoredSources;
import dev.umpire.grading.submission.Submission;
import dev.umpire.grading.submission.SubmissionView;
import dev.umpire.grading.submission.Submissions;
import dev.umpire.judge.Bytes;
import dev.umpire.judge.Excerpt;
import dev.umpire.judge.Transcript;
import dev.umpire.judge.files.SourceFile;
import dev.umpire.platform.http.Downloads;
import dev.umpire.platform.http.Paging;
import dev.umpire.platform.storage.Content;
import dev.umpire.platform.storage.ContentStore;
import dev.umpire.web.Form;
import dev.umpire.web.Visit;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** The page of one submission, its files, and the form by which staff settle a judge error. */
@Path("/")
public class SubmissionPages {
    /** The start of something stored, and its size in bytes. */
    public record Preview(Excerpt start, long size) {}

    /** One file of a program. It has no start if it is not text. */
    public record ShownFile(
            String path, long size, @Nullable Excerpt start) {}

    /**
     * All that is known of a submission.
     *
     * @param sourceName null when no program came with it
     * @param game null unless it is one
     * @param comparison null for all but staff, and for a game
     * @param replay null for all but staff, and when no program came with it
     */
    public record Details(
            SubmissionView submission,
            Lateness lateness,
            AttemptView attempt,
            Preview input,
            Preview output,
            @Nullable String sourceName,
            List<JudgementView> judgements,
            boolean forStaff,
            @Nullable Transcript game,
            Appeals.@Nullable Comparison comparison,
            @Nullable ReplayView replay) {}

    @CheckedTemplate(basePath = "solving")
    static final class Templates {
        static native TemplateInstance submission(Details of, List<ShownFile> files, List<SubmissionView> others);

        static native TemplateInstance program(
                ProgramPages.ProgramRun run,
                List<ShownFile> files,
                @Nullable FailedCaseView failed,
                List<JudgementView> judgements,
                boolean forStaff,
                List<SubmissionView> others);

        static native TemplateInstance hint(SubmissionView one);
    }

    private static final int FIRST_LINES = 8;
    private static final int LINES_OF_A_PROGRAM = 500;
    private static final int MOST_OTHERS = 20;

    private final Submissions submissions;
    private final Attempts attempts;
    private final Games games;
    private final Appeals appeals;
    private final Programs programs;
    private final Replays replays;
    private final ContentStore contents;
    private final Settlements settlements;
    private final FailedCases failedCases;
    private final StoredSources sources;

    SubmissionPages(
            Submissions submissions,
            Attempts attempts,
            Games games,
            Appeals appeals,
            Programs programs,
            Replays replays,
            ContentStore contents,
            Settlements settlements,
            FailedCases failedCases,
            StoredSources sources) {
        this.sources = sources;
        this.failedCases = failedCases;
        this.submissions = submissions;
        this.attempts = attempts;
        this.games = games;
        this.appeals = appeals;
        this.programs = programs;
        this.replays = replays;
        this.contents = contents;
        this.settlements = settlements;
    }

    @GET
    @Path("/submissions/{id}")
    @OpenInExams
    public Response submission(@RestPath long id, @Context Visit visit) throws IOException {
        Caller me = visit.caller();
        SubmissionView view = submissions.get(me, id);
        Submission stored = submissions.stored(me, id);
        Long attempt = view.attempt();
        boolean forStaff = appeals.mayLookInto(me, stored);
        List<JudgementView> judgements = submissions.judgements(me, id).items();
        Submissions.Filter same = new Submissions.Filter(view.problem(), view.username(), view.contest(), null);
        List<SubmissionView> others = submissions.list(me, same, Paging.of(MOST_OTHERS, null)).items().stream()
                .filter(other -> other.id() != id)
                .toList();
        if (attempt == null) {
            ProgramPages.ProgramRun run =
                    new ProgramPages.ProgramRun(view, submissions.lateness(view), programs.cases(me, id));
            return visit.page(Templates.program(
                    run,
                    filesOf(stored),
                    forStaff ? failedCases.of(me, id).orElse(null) : null,
                    judgements,
                    forStaff,
                    others));
        }
        Optional<Transcript> game = games.transcript(me, attempt);
        Details details = new Details(
                view,
                submissions.lateness(view),
                attempts.get(me, attempt),
                preview(attempts.input(me, attempt), FIRST_LINES),
                preview(stored.content, FIRST_LINES),
                stored.sourceName,
                judgements,
                forStaff,
                game.orElse(null),
                forStaff && game.isEmpty() ? appeals.compare(me, id) : null,
                forStaff && stored.source != null ? replays.get(me, id) : null);
        return visit.page(Templates.submission(details, filesOf(stored), others));
    }

    private List<ShownFile> filesOf(Submission submission) throws IOException {
        List<ShownFile> shown = new ArrayList<>();
        for (SourceFile file : sources.files(submission)) {
            Excerpt start = file.isText() ? Excerpt.start(file.contents().decoded(), LINES_OF_A_PROGRAM) : null;
            shown.add(new ShownFile(file.path(), file.size(), start));
        }
        return shown;
    }

    private Preview preview(Content content, int lines) throws IOException {
        Bytes text = () -> contents.open(content);
        return new Preview(Excerpt.start(text.decoded(), lines), content.size());
    }

    /** A page polls this until the hint is there. */
    @GET
    @Path("/submissions/{id}/hint")
    @OpenInExams
    public Response hint(@RestPath long id, @Context Visit visit) {
        SubmissionView submission = submissions.get(visit.caller(), id);
        return submission.hintPending() && visit.wantsFragment()
                ? Response.noContent().build()
                : visit.fragment(Templates.hint(submission));
    }

    @GET
    @Path("/submissions/{id}/content")
    @OpenInExams
    public Response content(@RestPath long id, @Context Visit visit) throws IOException {
        Submission submission = submissions.stored(visit.caller(), id);
        return Downloads.attachment(submission.content, sources.downloadName(submission));
    }

    @GET
    @Path("/submissions/{id}/source")
    @OpenInExams
    public Response source(@RestPath long id, @Context Visit visit) {
        Submission submission = submissions.stored(visit.caller(), id);
        return Downloads.attachment(submission.requireSource(), requireNonNull(submission.sourceName));
    }

    @GET
    @Path("/submissions/{id}/answer")
    public Response answer(@RestPath long id, @Context Visit visit) {
        return Downloads.attachment(appeals.answer(visit.caller(), id), "expected-" + id + ".txt");
    }

    @GET
    @Path("/submissions/{id}/failed-case/input")
    public Response failedInput(@RestPath long id, @Context Visit visit) {
        return Downloads.attachment(failedCases.input(visit.caller(), id), "failed-" + id + ".in");
    }

    @GET
    @Path("/submissions/{id}/failed-case/answer")
    public Response failedAnswer(@RestPath long id, @Context Visit visit) {
        return Downloads.attachment(failedCases.answer(visit.caller(), id), "failed-" + id + ".ans");
    }

    @POST
    @Path("/submissions/{id}/settle")
    public Response settle(@RestPath long id, @Context Visit visit) {
        Form form = visit.form();
        SubmissionView settled = settlements.settle(
                visit.caller(), id, new Settlements.Settlement(form.text("verdict"), form.text("reason")));
        return visit.goTo("/submissions/" + id, "It is settled, and " + settled.username() + " has been told.");
    }
}
