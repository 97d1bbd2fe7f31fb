package dev.umpire.standings;

import dev.umpire.account.RoleChanged;
import dev.umpire.grading.JudgementStored;
import dev.umpire.grading.rejudge.RejudgeApplied;
import dev.umpire.platform.Transactions;
import dev.umpire.problem.Outline;
import dev.umpire.problem.PartOutline;
import dev.umpire.problem.Problems;
import dev.umpire.problem.RevisionPublished;
import dev.umpire.scoring.PartResult;
import dev.umpire.scoring.PointsRanking;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;

/** The overall leaderboard. Whoever has just been told a verdict by this node finds it on the board. */
@Singleton
public final class Leaderboard {
    /** Other nodes send no word of their judgements, so no board is trusted for longer than this. */
    private static final long MOST_AGE_NANOS = Duration.ofSeconds(1).toNanos();

    /** Per student and part, the earliest submission with the best score; pending ones and JE count for nothing. */
    private static final String BEST_RESULTS = """
            select u.username, p.slug, best.part, best.score, best.submitted_at, best.accepted, best.judged
            from (select distinct on (a.account_id, a.problem_id, a.part)
                         a.account_id, a.problem_id, a.part, coalesce(j.score, 0) as score, s.submitted_at,
                         coalesce(bool_or(j.verdict = 'AC') over same_part, false) as accepted,
                         count(j.id) over same_part as judged
                  from submissions s
                  join attempts a on a.id = s.attempt_id and a.trial_revision_id is null
                  left join judgements j on j.submission_id = s.id and j.is_current and j.verdict <> 'JE'
                  window same_part as (partition by a.account_id, a.problem_id, a.part)
                  order by a.account_id, a.problem_id, a.part, coalesce(j.score, 0) desc, s.submitted_at) best
            join accounts u on u.id = best.account_id and u.role = 'STUDENT'
            join problems p on p.id = best.problem_id
            where not exists (select from owners o where o.problem_id = p.id and o.account_id = u.id)""";

    private record Built(Board board, long changes, long finishedAt) {}

    private final Problems problems;
    private final ExecutorService workers;
    private final AtomicLong changes = new AtomicLong();
    private CompletableFuture<Built> latest;

    Leaderboard(Problems problems, ExecutorService workers) {
        this.problems = problems;
        this.workers = workers;
        this.latest = CompletableFuture.completedFuture(new Built(new Board(List.of(), List.of()), -1, 0));
    }

    void judged(@Observes JudgementStored event) {
        changes.incrementAndGet();
    }

    void published(@Observes RevisionPublished event) {
        changes.incrementAndGet();
    }

    void rejudged(@Observes RejudgeApplied event) {
        changes.incrementAndGet();
    }

    void roleChanged(@Observes RoleChanged event) {
        changes.incrementAndGet();
    }

    /** Never blocks: one build runs at a time, and all who ask meanwhile share the next. */
    public CompletableFuture<Board> current() {
        return atLeast(changes.get()).thenApply(Built::board);
    }

    private synchronized CompletableFuture<Built> atLeast(long needed) {
        if (!latest.isDone()) {
            return latest.thenCompose(
                    built -> built.changes() >= needed ? CompletableFuture.completedFuture(built) : atLeast(needed));
        }
        if (latest.isCompletedExceptionally()
                || latest.join().changes() < needed
                || System.nanoTime() - latest.join().finishedAt() > MOST_AGE_NANOS) {
            latest = CompletableFuture.supplyAsync(this::build, workers);
        }
        return latest;
    }

    private Built build() {
        long included = changes.get();
        Map<String, Set<String>> parts = problems.allPublished().stream()
                .collect(Collectors.toMap(
                        Outline::slug,
                        problem ->
                                problem.parts().stream().map(PartOutline::name).collect(Collectors.toSet())));
        List<PartResult> results = Transactions.call(() -> Panache.getSession()
                .createNativeQuery(BEST_RESULTS, PartResult.class)
                .list());
        return new Built(
                Board.of(PointsRanking.rank(results, parts), problems.allPublic()), included, System.nanoTime());
    }
}
