package dev.umpire.grading.program;

import dev.umpire.account.Caller;
import dev.umpire.contest.Admissions;
import dev.umpire.grading.JudgingRevision;
import dev.umpire.grading.StorageQuota;
import dev.umpire.grading.attempt.Attempt;
import dev.umpire.grading.output.Target;
import dev.umpire.grading.submission.Judgement;
import dev.umpire.grading.submission.Ledger;
import dev.umpire.grading.submission.Submission;
import dev.umpire.platform.Saved;
import dev.umpire.platform.Slugs;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.jobs.Job;
import dev.umpire.platform.jobs.Jobs;
import dev.umpire.platform.storage.ContentStore;
import dev.umpire.problem.ShownRevision;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.HexFormat;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Writes programs and their judgements. Each method is one transaction.
 *
 * <p>Only a student's oldest waiting program has a job, and its judgement queues the next behind everybody else's. So
 * students take turns, however many programs one of them sends.
 */
@Singleton
public final class ProgramLedger {
    private final Ledger ledger;
    private final ContentStore contents;
    private final Jobs jobs;

    ProgramLedger(Ledger ledger, ContentStore contents, Jobs jobs) {
        this.ledger = ledger;
        this.contents = contents;
        this.jobs = jobs;
    }

    /**
     * The id of the latest submission that this request may have made before. One that names no contest matches in any,
     * since the contest that it implied may have ended before the retry. A revision may have been published meanwhile.
     */
    public Optional<Long> earlier(Caller caller, ShownRevision shown, @Nullable String contest, SentProgram sent) {
        String named = Objects.requireNonNullElse(contest, "");
        String query = """
                select max(s.id) from Submission s join Attempt a on a.id = s.attemptId
                left join Contest k on k.id = a.contestId
                where s.accountId = ?1 and s.retryKey = ?2 and s.digest = ?3 and a.problemId = ?4
                  and s.language = ?5 and (?6 = '' or k.slug = ?6)
                  and (a.trialRevisionId = ?7 or (a.trialRevisionId is null and ?8 = true))""";
        return sent.retryKey() == null || !(named.isEmpty() || Slugs.isValid(named))
                ? Optional.empty()
                : Transactions.call(() -> Panache.getSession()
                        .createSelectionQuery(query, Long.class)
                        .setParameter(1, caller.accountId())
                        .setParameter(2, sent.retryKey())
                        .setParameter(3, digest(sent))
                        .setParameter(4, shown.outline().problemId())
                        .setParameter(5, sent.language().code())
                        .setParameter(6, named)
                        .setParameter(7, shown.outline().revisionId())
                        .setParameter(8, shown.published())
                        .uniqueResultOptional());
    }

    private static byte[] digest(SentProgram sent) throws IOException {
        return HexFormat.of().parseHex(sent.text().digest());
    }

    /**
     * Stores a program, and gives the submission's id.
     *
     * @param contest as the request names it
     * @param admit is called in the transaction, and gives nothing outside contests
     * @param job that judges it
     */
    public Saved<Long> add(
            Caller caller,
            ShownRevision shown,
            @Nullable String contest,
            SentProgram sent,
            Supplier<Optional<Admissions.Admission>> admit,
            Job job) {
        Attempt attempt = new Attempt();
        Submission submission = new Submission();
        Saved<Long> stored = Transactions.call(() -> {
            lockQueue(caller.accountId());
            Optional<Long> earlier = earlier(caller, shown, contest, sent);
            if (earlier.isPresent()) {
                return new Saved<>(earlier.get(), false);
            }
            attempt.beginProgram(caller.accountId(), shown, admit.get().orElse(null), sent.at());
            attempt.persist();
            submission.accountId = caller.accountId();
            submission.attemptId = attempt.id;
            submission.submittedAt = sent.at();
            submission.digest = digest(sent);
            submission.language = sent.language().code();
            submission.retryKey = sent.retryKey();
            submission.content = contents.store(sent.text().open());
            ledger.chargeStorage(caller, StorageQuota.Purpose.of(attempt.contestId), submission.content.size());
            submission.persist();
            enqueue(submission, job);
            return new Saved<>(submission.id, true);
        });
        if (stored.isNew()) {
            jobs.wake(job);
            ledger.announce(attempt, submission, null);
        }
        return stored;
    }

    private void enqueue(Submission submission, Job job) {
        if (WaitingProgram.oldestOf(submission.accountId).isEmpty()) {
            jobs.add(job, Long.toString(submission.id));
        }
        WaitingProgram waiting = new WaitingProgram();
        waiting.submissionId = submission.id;
        waiting.accountId = submission.accountId;
        waiting.persist();
    }

    /**
     * Stores the first judgement, or one that replaces a JE. False, with nothing stored, when another revision has
     * become the one that judges since it was made.
     */
    public boolean judge(Attempt attempt, Submission submission, Judgement judgement, Job job) {
        try {
            if (ledger.store(submission, judgement, () -> lockFor(attempt, judgement), (locked, first) -> {
                if (first) {
                    dequeue(submission, job);
                }
            })) {
                jobs.wake(job);
            }
            return true;
        } catch (Target.Outdated e) {
            return false;
        }
    }

    private static void lockFor(Attempt attempt, Judgement judgement) {
        lockQueue(attempt.accountId);
        if (JudgingRevision.hold(attempt) != judgement.revisionId) {
            throw new Target.Outdated();
        }
    }

    private void dequeue(Submission submission, Job job) {
        WaitingProgram.delete("submissionId", submission.id);
        WaitingProgram.oldestOf(submission.accountId)
                .ifPresent(next -> jobs.add(job, Long.toString(next.submissionId)));
    }

    private static void lockQueue(long accountId) {
        Transactions.lock("programs of " + accountId);
    }
}
