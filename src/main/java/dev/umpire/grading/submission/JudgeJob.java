package dev.umpire.grading.submission;

import dev.umpire.grading.Outdated;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.jobs.Job;
import dev.umpire.platform.jobs.Jobs;
import dev.umpire.problem.revision.RevisionPublished;
import jakarta.enterprise.event.Observes;
import java.time.Duration;
import java.util.Optional;

/**
 * Judges the submission whose id is the job's key. After a JE the job stays queued, and retries until the fault is gone
 * or staff settle it.
 */
public abstract class JudgeJob implements Job {
    /** A new revision may be the repair that a JE waits for. */
    public void retryAll(@Observes RevisionPublished event, Jobs jobs) {
        jobs.hurry(this);
    }

    @Override
    public Optional<Duration> run(String key) throws InterruptedException {
        long id = Long.parseLong(key);
        Optional<Submission> due = Transactions.call(
                () -> Judgement.currentOf(id).filter(Judgement::isFinal).isPresent()
                        ? Optional.empty()
                        : Submission.findByIdOptional(id));
        try {
            return due.isEmpty() ? Optional.empty() : judge(due.get());
        } catch (Outdated e) {
            return Optional.of(Duration.ZERO);
        }
    }

    /** Judges and stores the judgement. Gives the pause before the next try, or nothing when the judgement is final. */
    protected abstract Optional<Duration> judge(Submission submission) throws InterruptedException;
}
