package dev.umpire.web.solving;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.umpire.account.Caller;
import dev.umpire.account.OpenInExams;
import dev.umpire.counterexample.GrowthPlot;
import dev.umpire.grading.attempt.Attempts;
import dev.umpire.grading.attempt.StudentProgress;
import dev.umpire.grading.counterexample.CounterexampleView;
import dev.umpire.grading.counterexample.Counterexamples;
import dev.umpire.grading.submission.Judgement;
import dev.umpire.grading.submission.SubmissionView;
import dev.umpire.grading.submission.Submissions;
import dev.umpire.grading.tryout.Tryouts;
import dev.umpire.judge.Verdict;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Transactions;
import dev.umpire.problem.Outline;
import dev.umpire.problem.PartOutline;
import dev.umpire.problem.Problems;
import dev.umpire.web.Visit;
import dev.umpire.web.display.GrowthTable;
import dev.umpire.web.display.MarkedText;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** The counterexample under a verdict, and giving an input up in exchange for it. */
@Path("/")
public class CounterexamplePages {
    /**
     * A search's result as a page shows it.
     *
     * @param texts null unless a counterexample was found
     * @param price null unless the caller can give their input up in exchange
     * @param editor the problem's page on which a mended program can be run; null if there is none for the caller
     * @param beside the query of the problem's page that shows this, and null on any other page
     */
    public record Refutation(
            SubmissionView submission,
            CounterexampleView view,
            MarkedText.@Nullable Pair texts,
            List<GrowthTable.Row> growth,
            @Nullable Price price,
            @Nullable ProblemQuery editor,
            @Nullable ProblemQuery beside) {}

    /**
     * What giving an input up costs.
     *
     * @param attemptsLeft the further inputs that the contest allows; null where there is no limit
     */
    public record Price(int triesLeft, @Nullable Long attemptsLeft) {}

    @CheckedTemplate(basePath = "solving")
    static final class Templates {
        static native TemplateInstance counterexample(Refutation of);
    }

    private final Counterexamples counterexamples;
    private final Submissions submissions;
    private final Attempts attempts;
    private final Problems problems;
    private final StudentProgress students;
    private final Panels panels;

    CounterexamplePages(
            Counterexamples counterexamples,
            Submissions submissions,
            Attempts attempts,
            Problems problems,
            StudentProgress students,
            Panels panels) {
        this.counterexamples = counterexamples;
        this.submissions = submissions;
        this.attempts = attempts;
        this.problems = problems;
        this.students = students;
        this.panels = panels;
    }

    /** A page asks for this once, and if the search is under way, polls with {@code waiting} until it has ended. */
    @GET
    @Path("/submissions/{id}/counterexample")
    @OpenInExams
    public Response counterexample(@RestPath long id, @Context Visit visit) {
        Caller me = visit.caller();
        CounterexampleView view = counterexamples.get(me, id);
        if (view.status() == CounterexampleView.Status.SEARCHING
                && !visit.parameter("waiting").isEmpty()) {
            return Response.noContent().build();
        }
        SubmissionView submission = submissions.get(me, id);
        Optional<Outline> problem = Transactions.call(() -> Judgement.currentOf(id))
                .map(judgement -> problems.outline(judgement.revisionId));
        ProblemQuery own = queryOf(me, submission, problem);
        ProblemQuery beside = visit.parameter("beside").isEmpty() ? null : ProblemQuery.of(submission.problem(), visit);
        Optional<MarkedText.Pair> texts = problem.flatMap(known -> textsOf(view, submission, known));
        boolean canRun =
                texts.isPresent() && problem.filter(Tryouts::areOfferedBy).isPresent();
        GrowthPlot growth = view.growth();
        return visit.fragment(Templates.counterexample(new Refutation(
                submission,
                view,
                texts.orElse(null),
                growth == null ? List.of() : GrowthTable.of(growth),
                view.canGiveUp() ? priceOf(me, submission, own) : null,
                !canRun ? null : beside != null ? beside : editorFor(me, own),
                beside)));
    }

    private ProblemQuery queryOf(Caller me, SubmissionView submission, Optional<Outline> problem) {
        boolean isTrial = submissions.stored(me, submission.id()).placement.trialRevisionId() != null;
        return new ProblemQuery(
                submission.problem(),
                requireNonNullElse(submission.contest(), ""),
                problem.filter(known -> isTrial)
                        .map(known -> Integer.toString(known.revision()))
                        .orElse(""),
                requireNonNullElse(submission.part(), ""));
    }

    private static Optional<MarkedText.Pair> textsOf(
            CounterexampleView view, SubmissionView submission, Outline problem) {
        PartOutline part = Optional.ofNullable(submission.part())
                .flatMap(problem::part)
                .orElse(problem.parts().get(0));
        return Optional.ofNullable(view.expected())
                .map(expected -> MarkedText.compare(
                        expected,
                        requireNonNullElse(view.output(), ""),
                        view.verdict() == Verdict.WA ? part.rules() : null));
    }

    private Price priceOf(Caller me, SubmissionView submission, ProblemQuery query) {
        return new Price(
                attempts.get(me, requireNonNull(submission.attempt())).submissionsLeft(),
                progress(me, query).filter(mine -> submission.contest() != null).stream()
                        .flatMap(mine -> mine.parts().stream())
                        .filter(part -> part.name().equals(submission.part()))
                        .flatMap(part -> Stream.ofNullable(part.attemptsLeft()))
                        .findFirst()
                        .orElse(null));
    }

    /** Prefers the submission's contest, and falls back on practice once that takes no more programs. */
    private @Nullable ProblemQuery editorFor(Caller me, ProblemQuery own) {
        return Stream.of(own, new ProblemQuery(own.slug(), "", own.revision(), own.part()))
                .filter(query -> progress(me, query)
                        .filter(mine -> mine.programObstacle() == null)
                        .isPresent())
                .findFirst()
                .orElse(null);
    }

    /** A submission can still be read when its problem or its contest no longer can. */
    private Optional<StudentProgress.ProblemProgress> progress(Caller me, ProblemQuery query) {
        try {
            return Optional.of(students.of(me, query.slug(), query.contest(), query.revision()));
        } catch (Refusal refusal) {
            if (refusal.status() >= 500) {
                throw refusal;
            }
            return Optional.empty();
        }
    }

    @POST
    @Path("/submissions/{id}/give-up")
    public Response giveUp(@RestPath long id, @Context Visit visit) {
        SubmissionView submission = submissions.get(visit.caller(), id);
        Long attempt = submission.attempt();
        if (attempt == null) {
            throw Refusal.wrongState("A program has no input to give up.");
        }
        attempts.abandon(visit.caller(), attempt);
        return visit.parameter("beside").isEmpty()
                ? visit.goTo("/submissions/" + id)
                : panels.verdict(visit, submission, false);
    }
}
