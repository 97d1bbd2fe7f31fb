package dev.umpire.grading.program;

import dev.umpire.grading.JudgingRevision;
import dev.umpire.grading.counterexample.SearchQueue;
import dev.umpire.grading.submission.JudgeErrors;
import dev.umpire.grading.submission.JudgeJob;
import dev.umpire.grading.submission.Judgement;
import dev.umpire.grading.submission.JudgementWriter;
import dev.umpire.grading.submission.Submission;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.jobs.Job;
import dev.umpire.problem.Outline;
import dev.umpire.problem.Problems;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jboss.logging.Logger;

/** Judges a program. An internal error is retried twice before it becomes a JE. */
@Singleton
@Job.Queued(name = JudgeProgramJob.NAME, urgency = Job.Urgency.VERDICT_WAITS, queue = Job.Queue.PROGRAMS)
final class JudgeProgramJob extends JudgeJob {
    static final String NAME = "judge-program";

    private static final Logger LOG = Logger.getLogger(JudgeProgramJob.class);
    private static final int FAULTS_FOR_A_JE = 3;
    private static final Duration RETRY_DELAY = Duration.ofMillis(500);

    private final Problems problems;
    private final ProgramJudging judging;
    private final JudgementWriter writer;
    private final ProgramQueue queue;
    private final SearchQueue searches;
    private final JudgeErrors errors;
    private final ExecutorService workers;
    private final InstantSource clock;

    JudgeProgramJob(
            Problems problems,
            ProgramJudging judging,
            JudgementWriter writer,
            ProgramQueue queue,
            SearchQueue searches,
            JudgeErrors errors,
            ExecutorService workers,
            InstantSource clock) {
        this.clock = clock;
        this.problems = problems;
        this.judging = judging;
        this.writer = writer;
        this.queue = queue;
        this.searches = searches;
        this.errors = errors;
        this.workers = workers;
    }

    @Override
    protected Optional<Duration> judge(Submission submission) throws InterruptedException {
        long id = submission.id;
        Outline revision = problems.outline(Transactions.call(() -> {
            WaitingProgram.saveProgress(id, null);
            return JudgingRevision.of(submission.placement, submission.submittedAt, clock.instant());
        }));
        Judgement judgement;
        try (ProgressWriter progress = new ProgressWriter(id, workers)) {
            judgement = judging.judge(submission, revision, progress);
        } catch (IOException | RuntimeException e) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            LOG.warnf(e, "Judging submission %s failed", Long.toString(id));
            if (mayTryAgain(id)) {
                return Optional.of(RETRY_DELAY);
            }
            judgement = judging.error(revision, e.toString());
        }
        queue.jobs().releaseCore();
        store(submission, judgement);
        return errors.pauseAfter(submission, revision.slug(), judgement);
    }

    private void store(Submission submission, Judgement judgement) {
        AtomicBoolean hasNext = new AtomicBoolean();
        AtomicBoolean hasSearch = new AtomicBoolean();
        if (writer.add(submission, judgement, judgement.revisionId, () -> {
            hasNext.set(queue.remove(submission.id, submission.accountId, this));
            hasSearch.set(searches.addUnasked(submission, judgement));
        })) {
            if (hasNext.get()) {
                queue.jobs().wake(this);
            }
            if (hasSearch.get()) {
                searches.wake();
            }
        }
    }

    private static boolean mayTryAgain(long id) {
        return Transactions.call(() -> WaitingProgram.update(
                        "faults = faults + 1 where submissionId = ?1 and faults + 1 < ?2", id, FAULTS_FOR_A_JE))
                > 0;
    }
}
