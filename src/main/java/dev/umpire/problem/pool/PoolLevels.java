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
     * @param target the usual size, or the {@link Demand} if that is more
     * @param resting after faults of its programs
     */
    public record Level(Outline problem, PoolId pool, long cases, long target, boolean resting) {}

    private final int usualSize;
    private final Problems problems;
    private final CasePool pools;
    private final PoolStates states;
    private final Demand demand;

    PoolLevels(Environment environment, Problems problems, CasePool pools, PoolStates states, Demand demand) {
        this.usualSize = ProblemSettings.from(environment).poolSize();
        this.problems = problems;
        this.pools = pools;
        this.states = states;
        this.demand = demand;
    }

    /** Oldest problem first. */
    public List<Level> all() {
        return of(pools.sizes());
    }

    /** The same for sizes that have been counted before. */
    List<Level> of(Map<PoolId, Long> sizes) {
        Map<PoolId, PoolStates.State> known = states.all();
        Map<Long, Long> expected = Transactions.call(demand::expected);
        return problems.publishedPools().stream()
                .map(pool -> {
                    Outline problem = problems.outline(pool.revisionId());
                    return new Level(
                            problem,
                            pool,
                            sizes.getOrDefault(pool, 0L),
                            Math.max(usualSize, expected.getOrDefault(problem.problemId(), 0L)),
                            known.getOrDefault(pool, PoolStates.State.CALM).resting());
                })
                .toList();
    }
}
