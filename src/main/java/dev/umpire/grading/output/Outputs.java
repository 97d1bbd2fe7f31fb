package dev.umpire.grading.output;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.account.Caller;
import dev.umpire.compare.ComparisonRules;
import dev.umpire.grading.Access;
import dev.umpire.grading.submission.Judgement;
import dev.umpire.grading.submission.Ledger;
import dev.umpire.grading.submission.SubmissionRow;
import dev.umpire.grading.submission.SubmissionView;
import dev.umpire.grading.submission.Submissions;
import dev.umpire.grading.submission.UsualSubmissions;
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
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jboss.logging.Logger;

/** Judges and stores the outputs that students send. */
@Singleton
public final class Outputs {
    private static final Logger LOG = Logger.getLogger(Outputs.class);
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(2);

    private final Access access;
    private final ContentStore contents;
    private final Ledger ledger;
    private final Submissions submissions;
    private final Jobs jobs;
    private final JudgeOutputJob judgeLater;
    private final Waiting waiting;
    private final InstantSource clock;

    Outputs(
            Access access,
            ContentStore contents,
            Ledger ledger,
            Submissions submissions,
            Jobs jobs,
            JudgeOutputJob judgeLater,
            Waiting waiting,
            InstantSource clock) {
        this.access = access;
        this.contents = contents;
        this.ledger = ledger;
        this.submissions = submissions;
        this.jobs = jobs;
        this.judgeLater = judgeLater;
        this.waiting = waiting;
        this.clock = clock;
    }

    /**
     * Call it on a worker thread. When it returns, the submission is committed and {@code sent} is no longer needed;
     * the future waits a little for a verdict that takes a job.
     */
    public CompletableFuture<Saved<SubmissionView>> submit(Caller caller, Target target, SentOutput sent)
            throws IOException {
        Optional<Saved<SubmissionView>> usual =
                submitIfUsual(caller, target, sent).join();
        return usual.isPresent() ? CompletableFuture.completedFuture(usual.get()) : submitInFull(caller, target, sent);
    }

    /** Never blocks. Empty, with nothing stored, when the output must take {@link #submitInFull}. */
    CompletableFuture<Optional<Saved<SubmissionView>>> submitIfUsual(Caller caller, Target target, SentOutput sent)
            throws IOException {
        Content answer = target.answer();
        ComparisonRules rules = target.part().rules();
        // Only the database knows whether an instructor is to see what staff see.
        if (answer == null
                || !answer.isInRow()
                || rules == null
                || target.problem().isGame()
                || caller.isInstructor()
                || !UsualSubmissions.mayTake(target, sent)) {
            return CompletableFuture.completedFuture(Optional.empty());
        }
        sent.requireFit(target.problem());
        Judgement judgement = judge(target, answer, sent, rules);
        return ledger.addIfUsual(caller, target, sent, judgement)
                .thenApply(stored -> stored.map(id -> new Saved<>(
                        rowOf(id, caller, target, sent, judgement)
                                .view(target.terms().byStaff()),
                        true)));
    }

    /** As {@link #submit}, for any output. */
    CompletableFuture<Saved<SubmissionView>> submitInFull(Caller caller, Target target, SentOutput sent)
            throws IOException {
        if (target.problem().isGame()) {
            throw Refusal.wrongState("Attempt " + target.attemptId() + " is a game, and takes no output.")
                    .withAdvice("Send each move to " + Api.BASE + "/attempts/" + target.attemptId() + "/moves.");
        }
        sent.requireFit(target.problem());
        Content answer = target.answer();
        ComparisonRules rules = target.part().rules();
        try {
            if (answer != null && rules != null) {
                return store(caller, target, sent, judge(target, answer, sent, rules));
            }
        } catch (Target.Outdated e) {
            LOG.infof(
                    "A revision of %s was published while an output was on its way",
                    target.problem().slug());
        }
        Saved<Long> stored = ledger.addPending(caller, target, sent, id -> jobs.add(judgeLater, id.toString()));
        jobs.wake();
        return awaitVerdict(caller, target, stored);
    }

    private Judgement judge(Target target, Content answer, SentOutput sent, ComparisonRules rules) throws IOException {
        Outcome outcome = OutputJudge.compare(() -> contents.open(answer), sent.output()::open, rules);
        return Judgement.of(outcome, target.part(), clock.instant());
    }

    private CompletableFuture<Saved<SubmissionView>> store(
            Caller caller, Target target, SentOutput sent, Judgement judgement) throws IOException {
        Saved<Long> stored = ledger.addJudged(caller, target, sent, judgement, attempt -> {});
        if (!stored.isNew()) {
            return awaitVerdict(caller, target, stored);
        }
        boolean forStaff = target.terms().byStaff()
                || access.isStaff(caller, target.problem().problemId());
        return CompletableFuture.completedFuture(new Saved<>(
                rowOf(stored.value(), caller, target, sent, judgement).view(forStaff), true));
    }

    private static SubmissionRow rowOf(long id, Caller caller, Target target, SentOutput sent, Judgement judgement) {
        return new SubmissionRow(
                id,
                caller.username(),
                target.problem().problemId(),
                target.problem().slug(),
                target.part().name(),
                target.attemptId(),
                null,
                target.terms().contestId(),
                target.terms().contest(),
                target.terms().feedback(),
                sent.at(),
                judgement.verdict,
                judgement.score,
                judgement.message,
                judgement.staffMessage,
                null,
                judgement.hintPending);
    }

    private CompletableFuture<Saved<SubmissionView>> awaitVerdict(Caller caller, Target target, Saved<Long> stored) {
        long id = stored.value();
        return waiting.until(
                        Ledger.topic(id),
                        System.nanoTime() + LONGEST_WAIT.toNanos(),
                        () -> submissions.get(caller, id),
                        view -> view.verdict() != null)
                .thenApply(view -> new Saved<>(stored.isNew() ? view : withWordOfItsAge(view, target), stored.isNew()));
    }

    /** After a fix, students are told to send their output again, and would take the old verdict for a new one. */
    private static SubmissionView withWordOfItsAge(SubmissionView view, Target target) {
        boolean old = view.verdict() == Verdict.WA
                && Transactions.call(() -> Judgement.currentOf(view.id()))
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
