package dev.umpire.web.solving;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.umpire.account.Caller;
import dev.umpire.contest.ContestOutlines;
import dev.umpire.contest.ContestView;
import dev.umpire.contest.Contests;
import dev.umpire.grading.attempt.AttemptState;
import dev.umpire.grading.attempt.AttemptView;
import dev.umpire.grading.attempt.Attempts;
import dev.umpire.grading.attempt.StudentProgress;
import dev.umpire.grading.game.Games;
import dev.umpire.grading.submission.SubmissionView;
import dev.umpire.grading.submission.Submissions;
import dev.umpire.judge.Excerpt;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Slugs;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.http.Paging;
import dev.umpire.platform.storage.Content;
import dev.umpire.platform.storage.ContentStore;
import dev.umpire.problem.Outline;
import dev.umpire.problem.PartOutline;
import dev.umpire.problem.Problems;
import dev.umpire.web.FieldLabels;
import dev.umpire.web.Visit;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Makes the {@link Panel} for a visit. */
@Singleton
record Panels(
        Problems problems,
        StudentProgress students,
        Attempts attempts,
        Submissions submissions,
        Games games,
        Contests contests,
        ContentStore contents,
        ContestOutlines outlines) {
    @CheckedTemplate(basePath = "solving")
    static final class Templates {
        static native TemplateInstance panel(Panel panel);
    }

    private static final int RECENT = 5;
    private static final int SEARCHED_FOR_PRACTICE = 50;
    private static final int INPUT_LINES = 4;

    /** Answers a step that was taken in the panel. */
    Response answer(Visit visit, ProblemQuery query, Panel.@Nullable Sent sent) {
        return visit.wantsFragment()
                ? visit.fragment(Templates.panel(
                        of(visit, problems.visible(visit.visitor(), query.slug(), query.revision()), query, sent)))
                : visit.goTo(query.page());
    }

    /**
     * Shows a verdict. The submission is already stored, so a failure to build the panel must not look like its
     * refusal.
     */
    Response verdict(Visit visit, SubmissionView submission, boolean repeated) {
        Long attempt = submission.attempt();
        String ownPage = "/submissions/" + submission.id();
        if (!visit.wantsFragment() || attempt == null) {
            return visit.goTo(ownPage);
        }
        try {
            return answer(
                    visit,
                    ProblemQuery.of(attempts.get(visit.caller(), attempt), visit),
                    new Panel.Sent(submission, submissions.lateness(submission), repeated));
        } catch (Refusal e) {
            return visit.goTo(ownPage);
        }
    }

    Panel of(Visit visit, Outline problem, ProblemQuery asked, Panel.@Nullable Sent sent) {
        if (visit.visitor().isEmpty()) {
            return withoutProgress(problem, asked, List.of());
        }
        Caller me = visit.caller();
        StudentProgress.ProblemProgress progress;
        try {
            progress = students.of(me, problem.slug(), asked.contest(), asked.revision());
        } catch (Refusal refusal) {
            if (refusal.status() != 409) {
                throw refusal;
            }
            return withoutProgress(problem, asked, runningWith(problem, me));
        }
        List<Panel.PartLine> parts = progress.parts().stream()
                .map(mine -> new Panel.PartLine(problem.chosenPart(mine.name()), mine))
                .toList();
        StudentProgress.PartProgress chosen = choose(progress.parts(), asked.part());
        String contest = requireNonNullElse(progress.contest(), "");
        Submissions.Filter own = new Submissions.Filter(problem.slug(), me.username(), contest, null);
        List<SubmissionView> recent =
                submissions
                        .list(me, own, Paging.of(contest.isEmpty() ? SEARCHED_FOR_PRACTICE : RECENT, null))
                        .items()
                        .stream()
                        .filter(one -> Objects.equals(one.contest(), progress.contest()))
                        .limit(RECENT)
                        .toList();
        Optional<Long> running = recent.stream()
                .filter(one -> one.language() != null && one.pending() && progress.programObstacle() == null)
                .map(SubmissionView::id)
                .findFirst();
        return new Panel(
                problem,
                new ProblemQuery(problem.slug(), contest, asked.revision(), chosen.name()),
                contest.isEmpty() ? null : contests.get(visit.visitor(), contest),
                contest.isEmpty() || (progress.obstacle() != null && progress.programObstacle() != null)
                        ? List.of()
                        : otherParts(contest, problem),
                progress.obstacle() == null ? null : FieldLabels.sentence(progress.obstacle()),
                progress.programObstacle() == null ? null : FieldLabels.sentence(progress.programObstacle()),
                progress.programsLeft(),
                contest.isEmpty() ? runningWith(problem, me) : List.of(),
                false,
                parts,
                isOpen(chosen) ? input(me, requireNonNull(chosen.attempt())) : null,
                Optional.ofNullable(chosen.attempt())
                        .filter(attempt -> problem.isGame())
                        .flatMap(attempt -> games.transcript(me, attempt.id()))
                        .orElse(null),
                sent,
                recent,
                running.orElse(null),
                running.map(id -> submissions.stored(me, id).retryKey).orElseGet(ProgramPages::newKey));
    }

    private List<PartOutline> otherParts(String contest, Outline problem) {
        return Transactions.call(() -> outlines.counting(contest, problem.problemId()))
                .filter(counting -> !counting.partPoints().equals(problem.partPoints()))
                .map(Outline::parts)
                .orElse(List.of());
    }

    /** Lists the caller's contests with this problem. Before its start, a contest hides its problems from students. */
    private List<ContestView> runningWith(Outline problem, Caller me) {
        return contests.ahead(me).stream()
                .filter(contest -> contest.problems().contains(problem.slug()))
                .toList();
    }

    private static Panel withoutProgress(Outline problem, ProblemQuery asked, List<ContestView> choices) {
        List<Panel.PartLine> parts = problem.parts().stream()
                .map(part -> new Panel.PartLine(
                        part,
                        new StudentProgress.PartProgress(
                                part.name(),
                                false,
                                null,
                                null,
                                part.window() == null ? null : part.window().toSeconds())))
                .toList();
        String part = problem.part(asked.part()).orElse(problem.parts().get(0)).name();
        ProblemQuery query = new ProblemQuery(
                problem.slug(), Slugs.isValid(asked.contest()) ? asked.contest() : "", asked.revision(), part);
        return new Panel(
                problem,
                query,
                null,
                List.of(),
                null,
                null,
                null,
                choices,
                !choices.isEmpty(),
                parts,
                null,
                null,
                null,
                List.of(),
                null,
                ProgramPages.newKey());
    }

    /** Chooses the part that was asked for, else one with an open attempt, else an unsolved one. */
    private static StudentProgress.PartProgress choose(List<StudentProgress.PartProgress> parts, String asked) {
        return Stream.<Predicate<StudentProgress.PartProgress>>of(
                        part -> part.name().equals(asked), Panels::isOpen, part -> !part.solved())
                .flatMap(wanted -> parts.stream().filter(wanted))
                .findFirst()
                .orElse(parts.get(0));
    }

    private static boolean isOpen(StudentProgress.PartProgress part) {
        return part.attempt() != null && part.attempt().state() == AttemptState.OPEN;
    }

    private Panel.Input input(Caller me, AttemptView attempt) {
        Content input = attempts.input(me, attempt.id());
        return new Panel.Input(
                attempt, input.size(), Uncheck.get(() -> Excerpt.start(() -> contents.open(input), INPUT_LINES)));
    }
}
