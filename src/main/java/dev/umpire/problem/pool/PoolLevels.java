package dev.umpire.problem.pool;

import dev.umpire.platform.Environment;
import dev.umpire.platform.Transactions;
import dev.umpire.problem.Outline;
import dev.umpire.problem.ProblemSettings;
import dev.umpire.problem.Problems;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;

/** How full the pools of the published revisions are, and how full they should be. */
@Singleton
public final class PoolLevels {
    /**
     * One pool.
     *
     * @param target the usual size, or the {@link ExpectedParticipants} if that is more
     * @param failing whether the pool is backing off because its programs failed
     */
    public record Level(Outline problem, PoolId pool, long cases, long target, boolean failing) {}

    private final int usualSize;
    private final Problems problems;
    private final CasePool pools;
    private final PoolStates states;
    private final ExpectedParticipants upcoming;

    PoolLevels(
            Environment environment,
            Problems problems,
            CasePool pools,
            PoolStates states,
            ExpectedParticipants upcoming) {
        this.usualSize = ProblemSettings.from(environment).poolSize();
        this.problems = problems;
        this.pools = pools;
        this.states = states;
        this.upcoming = upcoming;
    }

    /** Oldest problem first. */
    public List<Level> all() {
        return of(pools.sizes());
    }

    /** Returns the levels for sizes that the caller has already counted. */
    List<Level> of(Map<PoolId, Long> sizes) {
        Map<PoolId, PoolStates.State> known = states.all();
        Map<Long, Long> expected = Transactions.call(upcoming::expected);
        return problems.publishedPools().stream()
                .map(pool -> {
                    Outline problem = problems.outline(pool.revisionId());
                    return new Level(
                            problem,
                            pool,
                            sizes.getOrDefault(pool, 0L),
                            Math.max(usualSize, expected.getOrDefault(problem.problemId(), 0L)),
                            known.getOrDefault(pool, PoolStates.State.IDLE).failing());
                })
                .toList();
    }
}
