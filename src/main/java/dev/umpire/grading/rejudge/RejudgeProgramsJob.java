package dev.umpire.grading.rejudge;

import dev.umpire.grading.program.ProgramJudging;
import dev.umpire.grading.submission.Judgement;
import dev.umpire.grading.submission.Submission;
import dev.umpire.judge.Verdict;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.jobs.Job;
import dev.umpire.platform.jobs.Jobs;
import dev.umpire.problem.Outline;
import dev.umpire.problem.Problems;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Rejudges programs, one in each run, so that newly submitted programs go first. Each job key is a lane that takes a
 * fixed share of them. With several cores, the lanes leave one worker free.
 */
@Singleton
@Job.Queued(name = "rejudge-programs", urgency = Job.Urgency.BACKGROUND, queue = Job.Queue.PROGRAMS)
record RejudgeProgramsJob(Problems problems, ProgramJudging judging, Jobs jobs) implements Job {
    private static final int LANES = Math.max(1, Runtime.getRuntime().availableProcessors() - 1);

    /** Queues a job for each of the rejudge's lanes that has none. */
    void queue(long rejudgeId, Jobs jobs) {
        IntStream.range(0, LANES).forEach(lane -> jobs.add(this, rejudgeId + "/" + lane + "/" + LANES));
        jobs.wake(this);
    }

    @Override
    public boolean isObsolete(String key) {
        return Rejudge.isDeleted(Long.parseLong(StringUtils.substringBefore(key, "/")));
    }

    @Override
    public Optional<Duration> run(String key) throws InterruptedException {
        long[] words = Stream.of(StringUtils.split(key, '/'))
                .mapToLong(Long::parseLong)
                .toArray();
        Rejudge rejudge = Transactions.call(() -> Rejudge.findById(words[0]));
        Proposals proposals = new Proposals(rejudge.id);
        Optional<Judgement> next = Transactions.call(() -> proposals.due().stream()
                .filter(due -> due.caseId() == null && due.judgementId() % words[2] == words[1])
                .findFirst()
                .map(due -> Judgement.findById(due.judgementId())));
        if (next.isEmpty() || rejudge.status != Rejudge.Status.RUNNING) {
            return Optional.empty();
        }
        Submission submission = Transactions.call(() -> Submission.findById(next.get().submissionId));
        if (jobs.handOver(this, key, submission.kind().language())) {
            return Optional.of(Duration.ZERO);
        }
        Proposals.Draft proposal = propose(submission, next.get(), problems.outline(rejudge.revisionId));
        Transactions.run(() -> proposals.add(List.of(proposal)));
        return Optional.of(Duration.ZERO);
    }

    private Proposals.Draft propose(Submission submission, Judgement before, Outline revision)
            throws InterruptedException {
        try {
            Judgement after = judging.judge(submission, revision, progress -> {});
            Proposals.Draft draft = after.verdict == Verdict.JE
                    ? Proposals.Draft.keep(before, revision, "gives JE: " + after.staffMessage)
                    : new Proposals.Draft(before, after, null);
            return draft.under(after.timeFactor);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
