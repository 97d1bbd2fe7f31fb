package dev.umpire.grading.counterexample;

import static java.util.Objects.requireNonNull;

import dev.umpire.account.Caller;
import dev.umpire.contest.Admissions;
import dev.umpire.counterexample.Counterexample;
import dev.umpire.counterexample.SearchResult;
import dev.umpire.grading.Access;
import dev.umpire.grading.Placement;
import dev.umpire.grading.attempt.Attempt;
import dev.umpire.grading.submission.Judgement;
import dev.umpire.grading.submission.Submission;
import dev.umpire.grading.submission.Submissions;
import dev.umpire.platform.Transactions;
import dev.umpire.problem.Problems;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;

/** Shows a submission's counterexample to those who may see it, and starts the search if that has not begun. */
@Singleton
public record Counterexamples(
        Submissions submissions,
        Access access,
        Admissions admissions,
        Problems problems,
        SearchQueue queue,
        InstantSource clock) {
    static final String SHARED_INPUT = "Everybody gets the same input for this part, so no test of it is shown.";

    /** Refuses with 404 unless the caller may read the submission. */
    public CounterexampleView get(Caller caller, long submissionId) {
        Submission submission = submissions.stored(caller, submissionId);
        if (submissions.get(caller, submissionId).withheld()) {
            return CounterexampleView.withheld("The results of this contest have not been released.");
        }
        CounterexampleView view = Transactions.call(() -> Judgement.currentOf(submissionId))
                .map(judgement -> view(caller, submission, judgement))
                .orElse(CounterexampleView.SEARCHING);
        return view.with(submissions.get(caller, submissionId).hint(), view.growth());
    }

    private CounterexampleView view(Caller caller, Submission submission, Judgement judgement) {
        Placement work = submission.placement;
        return Rejected.whyNot(submission, judgement)
                .map(CounterexampleView::none)
                .or(() -> access.isStaff(caller, work)
                        ? Optional.empty()
                        : admissions
                                .obstacleToCounterexamples(caller, work.problemId(), work.contestId())
                                .map(CounterexampleView::withheld))
                .orElseGet(() -> view(caller, Rejected.of(submission, judgement, problems), clock.instant()));
    }

    private CounterexampleView view(Caller caller, Rejected rejected, Instant now) {
        if (!Rejected.hasProgram(rejected.submission()) && !rejected.mayUseOwnInput(now)) {
            return rejected.isInputShared() ? CounterexampleView.withheld(SHARED_INPUT) : offer(caller, rejected);
        }
        StoredSearch search = Transactions.call(() -> StoredSearch.findById(rejected.judgement().id));
        if (search == null || search.ending == null || isWorthRepeating(search, rejected, now)) {
            queue.ask(rejected, search);
            return CounterexampleView.SEARCHING;
        }
        if (search.ending == StoredSearch.Ending.WITHHELD && !search.told) {
            queue.markTold(search);
        }
        SearchResult result = search.result();
        Counterexample found = result.found();
        CounterexampleView view;
        if (found != null) {
            view = !search.usedOwnInput || mayReveal(caller, rejected)
                    ? CounterexampleView.of(found)
                    : offer(caller, rejected);
        } else if (search.ending != StoredSearch.Ending.PUT_OFF && rejected.awaitsAttempt(now)) {
            view = offer(caller, rejected);
        } else {
            view = CounterexampleView.without(
                    result.isWithheld() ? CounterexampleView.Status.WITHHELD : CounterexampleView.Status.NONE,
                    result.reason(),
                    false);
        }
        return view.with(null, result.growth());
    }

    private static boolean isWorthRepeating(StoredSearch search, Rejected rejected, Instant now) {
        boolean hasMoreToUse = !search.usedOwnInput && rejected.mayUseOwnInput(now);
        return switch (requireNonNull(search.ending)) {
            case FOUND -> false;
            case NOTHING -> hasMoreToUse;
            case WITHHELD -> hasMoreToUse || (search.told && search.openMark != OpenInputs.mark(search.problemId, now));
            case PUT_OFF -> !now.isBefore(requireNonNull(search.againAt));
        };
    }

    /** The attempt may have opened again since the search. If it has not, this keeps it from ever doing so. */
    private boolean mayReveal(Caller caller, Rejected rejected) {
        return !isOwn(caller, rejected) || Attempt.reveal(requireNonNull(rejected.attempt()).id, clock.instant());
    }

    private static CounterexampleView offer(Caller caller, Rejected rejected) {
        return isOwn(caller, rejected)
                ? CounterexampleView.without(
                        CounterexampleView.Status.WITHHELD,
                        "Your attempt is still open, and a test of its input would give away a part of the answer. Give"
                                + " the input up to see the smallest test in it that you got wrong.",
                        true)
                : CounterexampleView.withheld(
                        "The attempt is still open. The smallest wrong test of its input is sought once it is over.");
    }

    private static boolean isOwn(Caller caller, Rejected rejected) {
        return caller.participantId() == rejected.submission().placement.participantId();
    }
}
