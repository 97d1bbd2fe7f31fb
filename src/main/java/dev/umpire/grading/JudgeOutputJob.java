package dev.umpire.grading;

import dev.umpire.judge.Outcome;
import dev.umpire.judge.ProblemFault;
import dev.umpire.judge.Verdict;
import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Scratch;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.jobs.Job;
import dev.umpire.platform.jobs.Jobs;
import dev.umpire.problem.RevisionPublished;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jboss.logging.Logger;

/** Judges an output that needs a program. After a JE it stays queued, and tries again until the fault is gone. */
@Singleton
final class JudgeOutputJob implements Job {
    private static final Logger LOG = Logger.getLogger(JudgeOutputJob.class);
    private static final Duration SHORTEST_PAUSE = Duration.ofSeconds(5);
    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(10);

    private final Targets targets;
    private final LateJudging judging;
    private final Ledger ledger;
    private final DataFolder data;
    private final InstantSource clock;

    JudgeOutputJob(Targets targets, LateJudging judging, Ledger ledger, DataFolder data, InstantSource clock) {
        this.targets = targets;
        this.judging = judging;
        this.ledger = ledger;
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
                .filter(earlier -> earlier.verdict != Verdict.JE)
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
            judgement = judging.judge(submission, target, scratch.folder()).orElse(null);
            if (judgement == null) {
                return Optional.empty();
            }
        } catch (ProblemFault | IOException e) {
            String cause = e instanceof ProblemFault ? String.valueOf(e.getMessage()) : e.toString();
            judgement = Judgement.of(Outcome.judgeError(cause), target.part(), clock.instant());
        }
        ledger.judge(submission, target, judgement);
        if (judgement.verdict != Verdict.JE) {
            return Optional.empty();
        }
        LOG.errorf(
                "Submission %s to %s could not be judged: %s",
                Long.toString(submission.id), target.problem().slug(), judgement.staffMessage);
        // Pausing for as long as it has waited so far doubles the pauses.
        Duration waited = Duration.between(submission.submittedAt, clock.instant());
        return Optional.of(Collections.min(List.of(LONGEST_PAUSE, Collections.max(List.of(SHORTEST_PAUSE, waited)))));
    }
}
