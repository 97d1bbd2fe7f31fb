package dev.umpire.grading.output;

import dev.umpire.grading.submission.JudgeErrors;
import dev.umpire.grading.submission.Judgement;
import dev.umpire.grading.submission.Ledger;
import dev.umpire.grading.submission.Submission;
import dev.umpire.judge.Outcome;
import dev.umpire.judge.ProblemFault;
import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Scratch;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.jobs.Job;
import dev.umpire.platform.jobs.Jobs;
import dev.umpire.problem.revision.RevisionPublished;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Optional;

/** Judges an output that needs a program. After a JE it stays queued, and tries again until the fault is gone or staff settle it. */
@Singleton
public final class JudgeOutputJob implements Job {

    private final Targets targets;
    private final QueuedJudging judging;
    private final Ledger ledger;
    private final JudgeErrors errors;
    private final DataFolder data;
    private final InstantSource clock;

    JudgeOutputJob(
            Targets targets,
            QueuedJudging judging,
            Ledger ledger,
            JudgeErrors errors,
            DataFolder data,
            InstantSource clock) {
        this.targets = targets;
        this.judging = judging;
        this.ledger = ledger;
        this.errors = errors;
        this.data = data;
        this.clock = clock;
    }

    /** A new revision may be the repair that a JE waits for. */
    void retryAll(@Observes RevisionPublished event, Jobs jobs) {
        jobs.hurry(this);
    }

    @Override
    public String name() {
        return "judge-output";
    }

    @Override
    public Urgency urgency() {
        return Urgency.VERDICT_WAITS;
    }

    @Override
    public Optional<Duration> run(String key) throws InterruptedException {
        long id = Long.parseLong(key);
        if (Transactions.call(() -> Judgement.currentOf(id))
                .filter(Judgement::isFinal)
                .isPresent()) {
            return Optional.empty();
        }
        Submission submission = Transactions.call(() -> Submission.findById(id));
        try {
            return judge(submission, targets.of(submission.accountId, submission.attemptId));
        } catch (Target.Outdated e) {
            return Optional.of(Duration.ZERO);
        }
    }

    private Optional<Duration> judge(Submission submission, Target target) throws InterruptedException {
        Judgement judgement;
        try (Scratch scratch = Scratch.in(data)) {
            judgement = judging.judge(submission, target, scratch.folder());
        } catch (ProblemFault | IOException e) {
            String cause = e instanceof ProblemFault ? String.valueOf(e.getMessage()) : e.toString();
            judgement = Judgement.of(Outcome.judgeError(cause), target.part(), clock.instant());
        }
        ledger.judge(submission, target, judgement);
        return judgement.isFinal()
                ? Optional.empty()
                : Optional.of(errors.report(submission, target.problem().slug(), judgement));
    }
}
