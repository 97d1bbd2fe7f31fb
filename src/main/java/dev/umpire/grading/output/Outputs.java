package dev.umpire.grading.output;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.account.Caller;
import dev.umpire.compare.ComparisonRules;
import dev.umpire.grading.Outdated;
import dev.umpire.grading.attempt.Target;
import dev.umpire.grading.attempt.Targets;
import dev.umpire.grading.submission.Judgement;
import dev.umpire.grading.submission.NewSubmission;
import dev.umpire.grading.submission.ResultEvents;
import dev.umpire.grading.submission.SubmissionView;
import dev.umpire.grading.submission.SubmissionWriter;
import dev.umpire.grading.submission.Submissions;
import dev.umpire.judge.Outcome;
import dev.umpire.judge.OutputJudge;
import dev.umpire.judge.Verdict;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Saved;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.Waiting;
import dev.umpire.platform.http.Api;
import dev.umpire.platform.jobs.Jobs;
import dev.umpire.platform.storage.Content;
import dev.umpire.platform.storage.ContentStore;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import org.apache.commons.io.function.Uncheck;

/** Judges and stores the outputs that students send. */
@Singleton
public record Outputs(
        Targets targets,
        ContentStore contents,
        SubmissionWriter writer,
        Submissions submissions,
        Jobs jobs,
        JudgeOutputJob job,
        Waiting waiting,
        ExecutorService workers,
        InstantSource clock) {
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(2);

    /** Reads the output's attempt, and then does what {@link #submit(Caller, Target, SentOutput)} does. */
    public CompletableFuture<Saved<SubmissionView>> submit(Caller caller, long attemptId, SentOutput sent) {
        return targets.find(caller.participantId(), attemptId).thenCompose(target -> submit(caller, target, sent));
    }

    /**
     * Never blocks. It completes after the commit, and waits a little for a verdict that takes a job. The spools must stay
     * open until then.
     *
     * @param target must have been read after the output arrived
     */
    CompletableFuture<Saved<SubmissionView>> submit(Caller caller, Target target, SentOutput sent) {
        Content answer = target.answer();
        boolean quick = sent.size() <= ContentStore.MOST_BYTES_IN_ROW
                && !sent.mayNeedUnpacking()
                && (answer == null || answer.isInRow());
        Executor judge = quick ? Runnable::run : workers;
        return CompletableFuture.supplyAsync(() -> Uncheck.get(() -> judge(caller, target, sent)), judge)
                .thenCompose(entry -> writer.add(entry).thenCompose(stored -> answer(entry, target, stored)))
                .exceptionallyCompose(failure -> failure.getCause() instanceof Outdated
                        ? submit(caller, target.attemptId(), sent)
                        : CompletableFuture.failedFuture(failure));
    }

    /** Compares the output with the stored answer if that is all it takes, and otherwise leaves it to a job. */
    private NewSubmission judge(Caller caller, Target target, SentOutput sent) throws IOException {
        if (target.problem().isGame()) {
            throw Refusal.wrongState("Attempt " + target.attemptId() + " is a game, and takes no output.")
                    .withAdvice("Send each move to " + Api.BASE + "/attempts/" + target.attemptId() + "/moves.");
        }
        sent.requireFit(target.problem());
        Content answer = target.answer();
        ComparisonRules rules = target.part().rules();
        if (answer == null || rules == null) {
            return NewSubmission.forAttempt(
                    sent.by(caller, target.problem()), target, null, id -> jobs.add(job, Long.toString(id)));
        }
        Outcome outcome = OutputJudge.compare(() -> contents.open(answer), sent.output()::open, rules);
        Judgement judgement = Judgement.of(outcome, target.part(), clock.instant());
        return NewSubmission.forAttempt(sent.by(caller, target.problem()), target, judgement, id -> {});
    }

    private CompletableFuture<Saved<SubmissionView>> answer(NewSubmission entry, Target target, Saved<Long> stored) {
        Caller caller = entry.sent().sender();
        long id = stored.value();
        Judgement judgement = entry.judgement();
        if (judgement == null) {
            jobs.wake();
        } else if (stored.isNew() && !caller.isInstructor()) {
            // Only the database knows whether an instructor owns the problem, and so sees the message for staff.
            return CompletableFuture.completedFuture(
                    new Saved<>(Submissions.viewOfNew(id, entry, target, judgement), true));
        }
        return waiting.until(
                        ResultEvents.topic(id),
                        System.nanoTime() + LONGEST_WAIT.toNanos(),
                        () -> stored.isNew() ? submissions.get(caller, id) : repeated(caller, id, target),
                        view -> !view.pending())
                .thenApply(view -> new Saved<>(view, stored.isNew()));
    }

    /** After a fix, students are told to send their output again. They must not take its old verdict for a new one. */
    private SubmissionView repeated(Caller caller, long id, Target target) {
        SubmissionView view = submissions.get(caller, id);
        boolean old = view.verdict() == Verdict.WA
                && Transactions.call(() -> Judgement.currentOf(id))
                        .filter(judgement ->
                                judgement.revisionId != target.problem().revisionId())
                        .isPresent();
        return old
                ? view.withMessage(
                        ("You have sent this before, and an earlier revision of the problem judged it. Open a new attempt, or ask for a rejudge. "
                                        + requireNonNullElse(view.message(), ""))
                                .strip())
                : view;
    }
}
