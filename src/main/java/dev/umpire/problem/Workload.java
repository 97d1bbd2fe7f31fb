package dev.umpire.problem;

import dev.umpire.account.Caller;
import dev.umpire.platform.Environment;
import dev.umpire.platform.jobs.Jobs;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Tells admins whether the server keeps up. */
@Singleton
public final class Workload {
    /**
     * The state of the installation.
     *
     * @param sandboxDefect why this node cannot run uploaded programs; null when it can
     * @param poolSize the cases that each pool should hold
     */
    public record ServerStatus(
            @Nullable String sandboxDefect, int poolSize, List<PoolStatus> pools, List<Jobs.Backlog> jobs) {}

    /** The pool of one published part; {@code failing} while this node rests it after faults of its programs. */
    public record PoolStatus(String problem, String part, long cases, boolean failing) {}

    private final int poolSize;
    private final Problems problems;
    private final CasePool pools;
    private final CaseSupply supply;
    private final Toolchains toolchains;
    private final Jobs jobs;

    Workload(
            Environment environment,
            Problems problems,
            CasePool pools,
            CaseSupply supply,
            Toolchains toolchains,
            Jobs jobs) {
        this.poolSize = ProblemSettings.from(environment).poolSize();
        this.problems = problems;
        this.pools = pools;
        this.supply = supply;
        this.toolchains = toolchains;
        this.jobs = jobs;
    }

    public ServerStatus status(Caller caller) throws InterruptedException {
        caller.requireAdmin("see the state of the server");
        Map<PoolId, Long> sizes = pools.sizes();
        List<PoolStatus> published = problems.publishedPools().stream()
                .map(pool -> new PoolStatus(
                        problems.outline(pool.revisionId()).slug(),
                        pool.part(),
                        sizes.getOrDefault(pool, 0L),
                        supply.isResting(pool)))
                .toList();
        return new ServerStatus(toolchains.sandboxed().defect().orElse(null), poolSize, published, jobs.backlogs());
    }
}
