package dev.umpire.grading.rejudge;

import dev.umpire.grading.Attempt;
import dev.umpire.grading.Judgement;
import dev.umpire.judge.Parallel;
import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Scratch;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.jobs.Job;
import dev.umpire.platform.jobs.Jobs;
import dev.umpire.platform.storage.ContentStore;
import dev.umpire.problem.Case;
import dev.umpire.problem.Problems;
import dev.umpire.problem.RevisionPrograms;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.apache.commons.lang3.StringUtils;

/** Works on a rejudge's preview for a few seconds at a time, so that it can be discarded and holds up no other job. */
@Singleton
final class RejudgeJob implements Job {
    private static final Duration SLICE = Duration.ofSeconds(5);
    private static final int MOST_ATTEMPTS = 1000;

    private final Problems problems;
    private final RevisionPrograms programs;
    private final ContentStore contents;
    private final DataFolder data;

    RejudgeJob(Problems problems, RevisionPrograms programs, ContentStore contents, DataFolder data) {
        this.problems = problems;
        this.programs = programs;
        this.contents = contents;
        this.data = data;
    }

    /** Queues it under a new key: a run that has just found nothing to do may still hold the last one. */
    void queue(Rejudge rejudge, Jobs jobs) {
        jobs.add(this, rejudge.id + "/" + UUID.randomUUID());
    }

    @Override
    public String name() {
        return "rejudge";
    }

    @Override
    public Urgency urgency() {
        return Urgency.BACKGROUND;
    }

    @Override
    public Optional<Duration> run(String key) throws InterruptedException {
        long id = Long.parseLong(StringUtils.substringBefore(key, "/"));
        Proposals proposals = new Proposals(id);
        Rejudge rejudge = Transactions.call(() -> Rejudge.findById(id));
        if (rejudge.status != Rejudge.Status.RUNNING) {
            return Optional.empty();
        }
        List<Long> due = Transactions.call(() -> proposals.dueAttempts(MOST_ATTEMPTS));
        if (due.isEmpty()) {
            Transactions.run(() -> Rejudge.update(
                    "status = ?1 where id = ?2 and status = ?3", Rejudge.Status.READY, id, Rejudge.Status.RUNNING));
            return Optional.empty();
        }
        CaseRejudge cases = new CaseRejudge(problems.outline(rejudge.revisionId), programs, contents);
        long started = System.nanoTime();
        try {
            Parallel.forEach(due, attemptId -> {
                if (System.nanoTime() - started < SLICE.toNanos()) {
                    propose(cases, proposals, attemptId);
                }
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Optional.of(Duration.ZERO);
    }

    private void propose(CaseRejudge cases, Proposals proposals, long attemptId)
            throws IOException, InterruptedException {
        Case given = Transactions.call(() -> Case.findById(Attempt.<Attempt>findById(attemptId).caseId));
        List<Judgement> due = Transactions.call(() -> proposals.dueIn(attemptId));
        try (Scratch scratch = Scratch.in(data)) {
            List<Proposals.Proposal> made = cases.propose(given, due, scratch.folder());
            Transactions.run(() -> proposals.add(made));
        }
    }
}
