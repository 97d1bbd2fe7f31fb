package dev.umpire.grading.output;

import static java.util.Objects.requireNonNull;

import dev.umpire.grading.attempt.Target;
import dev.umpire.grading.attempt.Targets;
import dev.umpire.grading.submission.JudgeErrors;
import dev.umpire.grading.submission.JudgeJob;
import dev.umpire.grading.submission.Judgement;
import dev.umpire.grading.submission.JudgementWriter;
import dev.umpire.grading.submission.Submission;
import dev.umpire.judge.Outcome;
import dev.umpire.judge.ProblemFault;
import dev.umpire.platform.Batches;
import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Scratch;
import dev.umpire.platform.jobs.Job;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Optional;

/** Judges an output that needs one of the package's programs, or a game that ended in a JE. */
@Singleton
@Job.Queued(name = "judge-output", urgency = Job.Urgency.VERDICT_WAITS)
public final class JudgeOutputJob extends JudgeJob {
    private final Targets targets;
    private final QueuedJudging judging;
    private final JudgementWriter writer;
    private final JudgeErrors errors;
    private final DataFolder data;
    private final InstantSource clock;

    JudgeOutputJob(
            Targets targets,
            QueuedJudging judging,
            JudgementWriter writer,
            JudgeErrors errors,
            DataFolder data,
            InstantSource clock) {
        this.targets = targets;
        this.judging = judging;
        this.writer = writer;
        this.errors = errors;
        this.data = data;
        this.clock = clock;
    }

    @Override
    protected Optional<Duration> judge(Submission submission) throws InterruptedException {
        Target target = Batches.await(targets.find(
                submission.placement.participantId(),
                requireNonNull(submission.kind().attemptId())));
        Judgement judgement;
        try (Scratch scratch = Scratch.in(data)) {
            judgement = judging.judge(submission, target, scratch.folder());
        } catch (ProblemFault | IOException e) {
            String cause = e instanceof ProblemFault ? String.valueOf(e.getMessage()) : e.toString();
            judgement = Judgement.of(Outcome.judgeError(cause), target.part(), clock.instant());
        }
        writer.add(submission, judgement, target.judgingId(), () -> {});
        return errors.pauseAfter(submission, target.problem().slug(), judgement);
    }
}
