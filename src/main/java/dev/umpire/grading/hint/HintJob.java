package dev.umpire.grading.hint;

import dev.umpire.grading.counterexample.SearchQueue;
import dev.umpire.grading.submission.Judgement;
import dev.umpire.grading.submission.Submission;
import dev.umpire.grading.submission.WrongAnswerStored;
import dev.umpire.judge.Outcome;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Queries;
import dev.umpire.platform.Scratch;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.jobs.Job;
import dev.umpire.platform.jobs.Jobs;
import dev.umpire.platform.storage.ContentStore;
import dev.umpire.problem.Problems;
import dev.umpire.problem.revision.RevisionPrograms;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Finds the pending hints, and runs for as long as the server does. Each job key is a lane that takes a fixed share of
 * the attempts. So no two workers handle the same case, and hints never take more workers than there are lanes.
 */
@Singleton
@Job.Queued(name = "find-hints", urgency = Job.Urgency.STUDENT_LOOKS)
final class HintJob implements Job {
    private static final Logger LOG = Logger.getLogger(HintJob.class);
    private static final int LANES = 2;
    private static final Duration SLICE = Duration.ofSeconds(1);
    private static final Duration WAKE_AGAIN_AFTER = Duration.ofMillis(250);

    /** How often an idle lane polls for work that nothing woke it for, as after a crash or a rejudge. */
    private static final Duration POLL_INTERVAL = Duration.ofSeconds(3);

    /**
     * This query avoids a join. After a sudden burst, the planner's statistics still say that no hint is pending, and
     * it would join all the rows.
     */
    private static final String NEWEST = """
            select id from Judgement j
            where hintPending and isCurrent and mod((select attemptId from Submission where id = j.submissionId), %d) = ?1
            order by submissionId desc""".formatted(LANES);

    private static final String SUBJECT = """
            select j.id, j.revisionId, s.content, s.sourceName, a, c
            from Judgement j join Submission s on s.id = j.submissionId join Attempt a on a.id = s.attemptId
              join Case c on c.id = a.caseId
            where j.id = ?1""";

    /** The lanes that were woken since they last looked for work. */
    private final Set<Integer> woken = ConcurrentHashMap.newKeySet();

    private final BurstDetector bursts = new BurstDetector();
    private final Problems problems;
    private final RevisionPrograms programs;
    private final ContentStore contents;
    private final SearchQueue searches;
    private final DataFolder data;
    private final InstantSource clock;

    HintJob(
            Problems problems,
            RevisionPrograms programs,
            ContentStore contents,
            SearchQueue searches,
            DataFolder data,
            InstantSource clock) {
        this.searches = searches;
        this.problems = problems;
        this.programs = programs;
        this.contents = contents;
        this.data = data;
        this.clock = clock;
    }

    void begin(@Observes StartupEvent event, Jobs jobs) {
        IntStream.range(0, LANES).forEach(lane -> jobs.add(this, Integer.toString(lane)));
    }

    void wake(@Observes WrongAnswerStored event, Jobs jobs, ExecutorService workers) {
        int lane = (int) (event.attemptId() % LANES);
        bursts.record(System.nanoTime());
        if (!bursts.isBursting(System.nanoTime()) && woken.add(lane)) {
            workers.execute(() -> jobs.hurry(this, Integer.toString(lane)));
            // Wake the lane again if it missed this, because it was just going idle or is running on another node.
            CompletableFuture.delayedExecutor(WAKE_AGAIN_AFTER.toMillis(), TimeUnit.MILLISECONDS, workers)
                    .execute(() -> {
                        if (woken.remove(lane)) {
                            jobs.hurry(this, Integer.toString(lane));
                        }
                    });
        }
    }

    @Override
    public Optional<Duration> run(String key) throws InterruptedException {
        int lane = Integer.parseInt(key);
        for (long started = System.nanoTime(); System.nanoTime() - started < SLICE.toNanos(); ) {
            if (bursts.isBursting(System.nanoTime())) {
                return Optional.of(SLICE);
            }
            woken.remove(lane);
            Optional<HintFinder.Subject> next = Transactions.call(() -> newestIn(lane));
            if (next.isEmpty()) {
                return Optional.of(woken.contains(lane) ? Duration.ZERO : POLL_INTERVAL);
            }
            String hint = examine(next.get()).orElse(null);
            if (Transactions.call(() -> store(next.get(), hint))) {
                searches.wake();
            }
        }
        return Optional.of(Duration.ZERO);
    }

    /** Stores the hint, and tells whether a search for a counterexample has been queued to follow it. */
    private boolean store(HintFinder.Subject subject, @Nullable String hint) {
        Judgement.update("hint = ?1, hintPending = false where id = ?2", hint, subject.judgementId());
        Judgement judgement = subject.sourceName() == null ? null : Judgement.findById(subject.judgementId());
        return judgement != null && searches.addUnasked(Submission.findById(judgement.submissionId), judgement);
    }

    private static Optional<HintFinder.Subject> newestIn(int lane) {
        return Queries.hql(Long.class, NEWEST, lane)
                .setMaxResults(1)
                .uniqueResultOptional()
                .flatMap(id -> Queries.hql(HintFinder.Subject.class, SUBJECT, id)
                        .setReadOnly(true)
                        .uniqueResultOptional());
    }

    /** Returns no hint if the search fails, since retrying the submission would block its lane. */
    private Optional<String> examine(HintFinder.Subject subject) throws InterruptedException {
        try (Scratch scratch = Scratch.in(data)) {
            PackagePrograms own = programs.of(subject.revisionId(), Urgency.BACKGROUND);
            return new HintFinder(subject, problems.outline(subject.revisionId()), own, contents, scratch.folder())
                    .hint(clock.instant())
                    .map(Outcome::readable);
        } catch (IOException | RuntimeException e) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            LOG.errorf(e, "No hint could be sought for attempt %s", Long.toString(subject.attempt().id));
            return Optional.empty();
        }
    }
}
