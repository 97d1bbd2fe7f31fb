package dev.umpire.grading.submission;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.account.Caller;
import dev.umpire.contest.Admissions;
import dev.umpire.grading.StorageQuota;
import dev.umpire.grading.attempt.Attempt;
import dev.umpire.grading.output.SentOutput;
import dev.umpire.grading.output.Target;
import dev.umpire.judge.Verdict;
import dev.umpire.platform.Saved;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.Waiting;
import dev.umpire.platform.storage.ContentStore;
import dev.umpire.scoring.Result;
import dev.umpire.scoring.Slot;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes submissions and judgements. Each method is one transaction, committed when it returns. */
@Singleton
public final class Ledger {
    private final UsualSubmissions usual;
    private final ContentStore contents;
    private final StorageQuota quota;
    private final Event<ResultStored> events;
    private final Event<WrongAnswerStored> wrongAnswers;
    private final Waiting waiting;
    private final MeterRegistry metrics;

    Ledger(
            UsualSubmissions usual,
            ContentStore contents,
            StorageQuota quota,
            Event<ResultStored> events,
            Event<WrongAnswerStored> wrongAnswers,
            Waiting waiting,
            MeterRegistry metrics) {
        this.usual = usual;
        this.contents = contents;
        this.quota = quota;
        this.events = events;
        this.wrongAnswers = wrongAnswers;
        this.waiting = waiting;
        this.metrics = metrics;
    }

    /** Signalled when the submission has been judged. */
    public static String topic(long submissionId) {
        return "submission " + submissionId;
    }

    /** Never blocks. Gives the submission's id; empty, with nothing stored, unless it is one of the {@link UsualSubmissions}. */
    public CompletableFuture<Optional<Long>> addIfUsual(
            Caller caller, Target target, SentOutput sent, Judgement judgement) throws IOException {
        return usual.store(target, sent, judgement)
                .thenApply(stored -> stored.map(ids -> {
                    judgement.id = ids.judgement();
                    announce(caller.accountId(), target, ids.submission(), sent.at(), judgement);
                    return ids.submission();
                }));
    }

    /**
     * Stores an output with its judgement, and gives the submission's id. It does {@code more} in the same transaction,
     * once the judgement has its submission.
     *
     * @throws Target.Outdated with nothing stored
     */
    public Saved<Long> addJudged(
            Caller caller, Target target, SentOutput sent, Judgement judgement, Consumer<Attempt> more)
            throws IOException {
        Saved<Long> stored = add(caller, target, sent, target::requireCurrent, (attempt, id) -> {
            attempt.settleTry(judgement.verdict);
            judgement.submissionId = id;
            judgement.persist();
            more.accept(attempt);
        });
        if (stored.isNew()) {
            announce(caller.accountId(), target, stored.value(), sent.at(), judgement);
        }
        return stored;
    }

    /** Stores an output that holds a try, and has {@code queue} add its job in the same transaction. */
    public Saved<Long> addPending(Caller caller, Target target, SentOutput sent, Consumer<Long> queue)
            throws IOException {
        Saved<Long> stored = add(caller, target, sent, () -> {}, (attempt, id) -> queue.accept(id));
        if (stored.isNew()) {
            announce(caller.accountId(), target, stored.value(), sent.at(), null);
        }
        return stored;
    }

    private Saved<Long> add(
            Caller caller, Target target, SentOutput sent, Runnable first, BiConsumer<Attempt, Long> then)
            throws IOException {
        Submission submission = new Submission();
        submission.accountId = caller.accountId();
        submission.attemptId = target.attemptId();
        submission.submittedAt = sent.at();
        submission.digest = sent.digest();
        return Transactions.call(() -> {
            storeContents(submission, sent);
            first.run();
            Attempt attempt = Attempt.lock(target.attemptId());
            Optional<Long> earlier = sameAs(submission);
            if (earlier.isPresent()) {
                contents.delete(submission.content);
                Optional.ofNullable(submission.source).ifPresent(contents::delete);
                return new Saved<>(earlier.get(), false);
            }
            attempt.holdTry(sent.at());
            if (target.terms().doubtful()) {
                Admissions.requireStillFits(caller, attempt.contestId, target.problem(), sent.at());
            }
            target.requireSource(sent);
            chargeStorage(caller, target.purpose(), sent.size());
            submission.persist();
            then.accept(attempt, submission.id);
            return new Saved<>(submission.id, true);
        });
    }

    private void storeContents(Submission submission, SentOutput sent) throws IOException {
        submission.content = contents.store(sent.output().open());
        SentOutput.Source source = sent.source();
        if (source != null) {
            submission.source = contents.store(source.text().open());
            submission.sourceName = source.name();
        }
    }

    private static Optional<Long> sameAs(Submission submission) {
        return Panache.getSession()
                .createSelectionQuery("select id from Submission where attemptId = ?1 and digest = ?2", Long.class)
                .setParameter(1, submission.attemptId)
                .setParameter(2, submission.digest)
                .uniqueResultOptional();
    }

    public void chargeStorage(Caller caller, StorageQuota.Purpose purpose, long bytes) {
        quota.chargeSubmission(caller.accountId(), purpose, bytes);
    }

    /** Stores a job's judgement of an output or a game. */
    public void judge(Submission submission, Target target, Judgement judgement) {
        store(submission, judgement, target::requireCurrent, (attempt, first) -> {
            if (first) {
                attempt.settleTry(judgement.verdict);
            }
        });
    }

    /** What else is written in the transaction that stores a judgement. */
    public interface Consequence {
        /** The attempt is locked. {@code first} is false when the judgement replaces a JE. */
        void write(Attempt attempt, boolean first);
    }

    /**
     * Stores a submission's first judgement, or one that replaces its JE, and tells whether it did. A job that runs
     * twice changes nothing the second time, and neither does a JE that follows a JE unless it settles that.
     *
     * @param locks takes the locks that come before the attempt's
     */
    public boolean store(Submission submission, Judgement judgement, Runnable locks, Consequence consequence) {
        Optional<Attempt> changed = Transactions.call(() -> {
            locks.run();
            Attempt attempt = Attempt.lock(submission.attemptId);
            Judgement earlier = Judgement.currentOf(submission.id).orElse(null);
            if (earlier != null) {
                if (!replaces(judgement, earlier)) {
                    return Optional.empty();
                }
                Judgement.update("isCurrent = false where id = ?1", earlier.id);
                if (attempt.caseId != null) {
                    attempt.learn(judgement.verdict);
                }
            }
            judgement.submissionId = submission.id;
            judgement.persist();
            consequence.write(attempt, earlier == null);
            return Optional.of(attempt);
        });
        changed.ifPresent(attempt -> announce(attempt, submission, judgement));
        return changed.isPresent();
    }

    /** A JE that was settled gives way only to a verdict that staff settle on later. */
    private static boolean replaces(Judgement next, Judgement earlier) {
        return earlier.verdict == Verdict.JE
                && (earlier.settled ? next.settled && next.verdict != Verdict.JE : next.isFinal());
    }

    private void announce(long accountId, Target target, long submissionId, Instant at, @Nullable Judgement judgement) {
        if (target.earnsPoints()) {
            Slot slot = new Slot(target.terms().contestId(), target.problem().problemId());
            events.fire(ResultStored.of(
                    accountId, new Result.Place(slot, target.part().name()), submissionId, at, judgement));
        }
        announceVerdict(target.attemptId(), submissionId, judgement);
    }

    /** Tells the boards, and whoever waits for the verdict. The judgement is null while it is pending. */
    public void announce(Attempt attempt, Submission submission, @Nullable Judgement judgement) {
        if (attempt.trialRevisionId == null && !attempt.byStaff) {
            Slot slot = new Slot(requireNonNullElse(attempt.contestId, Slot.NO_CONTEST), attempt.problemId);
            events.fire(ResultStored.of(
                    attempt.accountId,
                    new Result.Place(slot, attempt.part, submission.language),
                    submission.id,
                    submission.submittedAt,
                    judgement));
        }
        announceVerdict(attempt.id, submission.id, judgement);
    }

    private void announceVerdict(long attemptId, long submissionId, @Nullable Judgement judgement) {
        if (judgement != null) {
            metrics.counter("umpire.judgements", "verdict", judgement.verdict.name())
                    .increment();
            waiting.signal(topic(submissionId));
            if (judgement.hintPending) {
                wrongAnswers.fire(new WrongAnswerStored(attemptId));
            }
        }
    }
}
