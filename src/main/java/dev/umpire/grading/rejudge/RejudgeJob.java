package dev.umpire.grading.rejudge;

import dev.umpire.judge.Parallel;
import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Queries;
import dev.umpire.platform.Scratch;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.jobs.Job;
import dev.umpire.platform.jobs.Jobs;
import dev.umpire.platform.storage.ContentStore;
import dev.umpire.problem.Problems;
import dev.umpire.problem.pool.Case;
import dev.umpire.problem.revision.RevisionPrograms;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Works on a rejudge's preview for a few seconds at a time, so that it can be discarded and holds up no other job. */
@Singleton
@Job.Queued(name = "rejudge", urgency = Job.Urgency.BACKGROUND)
record RejudgeJob(
        Problems problems,
        RevisionPrograms programs,
        ContentStore contents,
        DataFolder data,
        RejudgeProgramsJob ofPrograms,
        Jobs jobs)
        implements Job {
    private static final Duration SLICE = Duration.ofSeconds(5);
    private static final Duration WHILE_PROGRAMS_RUN = Duration.ofSeconds(1);

    /** This bounds memory: a case's outputs are loaded together, and each takes up to 64 KiB. */
    private static final int MOST_OF_A_CASE = 200;

    /** Queues the job under a new key, because a run that is just finishing may still hold the old one. */
    void queue(Rejudge rejudge) {
        jobs.add(this, rejudge.id + "/" + UUID.randomUUID());
    }

    @Override
    public boolean isObsolete(String key) {
        return Rejudge.isDeleted(Long.parseLong(StringUtils.substringBefore(key, "/")));
    }

    @Override
    public Optional<Duration> run(String key) throws InterruptedException {
        long id = Long.parseLong(StringUtils.substringBefore(key, "/"));
        Proposals proposals = new Proposals(id);
        Rejudge rejudge = Transactions.call(() -> Rejudge.findById(id));
        if (rejudge.status != Rejudge.Status.RUNNING) {
            return Optional.empty();
        }
        List<Proposals.Due> all = Transactions.call(proposals::due);
        if (all.stream().anyMatch(one -> one.caseId() == null)) {
            ofPrograms.queue(id, jobs);
        }
        Map<Long, List<Long>> due = all.stream()
                .filter(one -> one.caseId() != null)
                .collect(Collectors.groupingBy(
                        Proposals.Due::caseId,
                        LinkedHashMap::new,
                        Collectors.mapping(Proposals.Due::judgementId, Collectors.toList())));
        if (all.isEmpty()) {
            Transactions.run(() -> Rejudge.update(
                    "status = ?1 where id = ?2 and status = ?3", Rejudge.Status.READY, id, Rejudge.Status.RUNNING));
            return Optional.empty();
        }
        CaseRejudge cases = new CaseRejudge(problems.outline(rejudge.revisionId), programs, contents);
        long started = System.nanoTime();
        try {
            Parallel.forEach(List.copyOf(due.entrySet()), ofCase -> {
                if (System.nanoTime() - started < SLICE.toNanos()) {
                    propose(cases, proposals, ofCase.getKey(), ofCase.getValue());
                }
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Optional.of(due.isEmpty() ? WHILE_PROGRAMS_RUN : Duration.ZERO);
    }

    private void propose(CaseRejudge cases, Proposals proposals, long caseId, List<Long> judgements)
            throws IOException, InterruptedException {
        Case given = Transactions.call(() -> Case.findById(caseId));
        String query =
                "select j, s.content, s.accountId from Judgement j join Submission s on s.id = j.submissionId where j.id in ?1";
        List<Long> some = judgements.stream().limit(MOST_OF_A_CASE).toList();
        List<CaseRejudge.Judged> due = Transactions.call(() -> Queries.hql(CaseRejudge.Judged.class, query, some)
                .setReadOnly(true)
                .list());
        try (Scratch scratch = Scratch.in(data)) {
            List<Proposals.Draft> made = cases.propose(given, due, scratch.folder());
            Transactions.run(() -> proposals.add(made));
        }
    }
}
