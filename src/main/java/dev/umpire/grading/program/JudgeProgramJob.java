package dev.umpire.grading.program;

import dev.umpire.grading.JudgingRevision;
import dev.umpire.grading.attempt.Attempt;
import dev.umpire.grading.submission.JudgeErrors;
import dev.umpire.grading.submission.Judgement;
import dev.umpire.grading.submission.Submission;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.jobs.Job;
import dev.umpire.platform.jobs.Jobs;
import dev.umpire.problem.Outline;
import dev.umpire.problem.Problems;
import dev.umpire.problem.revision.RevisionPublished;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import org.jboss.logging.Logger;

/** Judges a program. After a JE it stays queued, and tries again until the fault is gone or staff settle it. */
@Singleton
final class JudgeProgramJob implements Job {
    private static final Logger LOG = Logger.getLogger(JudgeProgramJob.class);
    private static final int FAULTS_FOR_A_JE = 3;
    private static final Duration AFTER_A_FAULT = Duration.ofMillis(500);

    private final Problems problems;
    private final ProgramJudging judging;
    private final ProgramLedger ledger;
    private final JudgeErrors errors;
    private final ExecutorService workers;

    JudgeProgramJob(
            Problems problems,
            ProgramJudging judging,
            ProgramLedger ledger,
            JudgeErrors errors,
            ExecutorService workers) {
        this.problems = problems;
        this.judging = judging;
        this.ledger = ledger;
        this.errors = errors;
        this.workers = workers;
    }

    /** A new revision may be the repair that a JE waits for. */
    void retryAll(@Observes RevisionPublished event, Jobs jobs) {
        jobs.hurry(this);
    }

    @Override
    public String name() {
        return "judge-program";
    }

    @Override
    public Urgency urgency() {
        return Urgency.VERDICT_WAITS;
    }

    @Override
    public boolean runsStudentCode() {
        return true;
    }

    @Override
    public Optional<Duration> run(String key) throws InterruptedException {
        long id = Long.parseLong(key);
        Transactions.run(() -> WaitingProgram.show(id, null));
        if (Transactions.call(() -> Judgement.currentOf(id))
                .filter(Judgement::isFinal)
                .isPresent()) {
            return Optional.empty();
        }
        Submission submission = Transactions.call(() -> Submission.findById(id));
        Attempt attempt = Transactions.call(() -> Attempt.findById(submission.attemptId));
        Outline revision = problems.outline(Transactions.call(() -> JudgingRevision.of(attempt.id)));
        Judgement judgement;
        try {
            judgement = judging.judge(submission, revision, new Ticker(id, workers));
        } catch (IOException | RuntimeException e) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            LOG.warnf(e, "Judging submission %s failed", key);
            if (mayTryAgain(id)) {
                return Optional.of(AFTER_A_FAULT);
            }
            judgement = judging.error(revision, e.toString());
        }
        if (!ledger.judge(attempt, submission, judgement, this)) {
            return Optional.of(Duration.ZERO);
        }
        return judgement.isFinal()
                ? Optional.empty()
                : Optional.of(errors.report(submission, revision.slug(), judgement));
    }

    private static boolean mayTryAgain(long id) {
        return Transactions.call(() -> WaitingProgram.update(
                        "faults = faults + 1 where submissionId = ?1 and faults + 1 < ?2", id, FAULTS_FOR_A_JE))
                > 0;
    }
}
