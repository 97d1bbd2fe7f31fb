package dev.umpire.problem;

import dev.umpire.account.Caller;
import dev.umpire.platform.Environment;
import dev.umpire.platform.jobs.Jobs;
import dev.umpire.problem.pool.PoolLevels;
import dev.umpire.problem.worker.WorkerReport;
import dev.umpire.problem.worker.Workers;
import jakarta.inject.Singleton;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells admins whether the server keeps up. */
@Singleton
public final class Workload {
    /**
     * The state of the installation.
     *
     * @param sandboxDefect why no worker can run uploaded programs; null when one can
     * @param poolSize the cases that each pool should hold
     */
    public record ServerStatus(
            @Nullable String sandboxDefect,
            int poolSize,
            List<PoolStatus> pools,
            List<Jobs.Backlog> jobs,
            List<WorkerReport> workers) {}

    /** The pool of one published part; it is {@code failing} while it backs off because its programs failed. */
    public record PoolStatus(String problem, String part, long cases, boolean failing) {}

    private final int poolSize;
    private final PoolLevels levels;
    private final Workers workers;
    private final Jobs jobs;

    Workload(Environment environment, PoolLevels levels, Workers workers, Jobs jobs) {
        this.poolSize = ProblemSettings.from(environment).poolSize();
        this.levels = levels;
        this.workers = workers;
        this.jobs = jobs;
    }

    public ServerStatus status(Caller caller) {
        caller.requireAdmin("see the state of the server");
        List<PoolStatus> published = levels.all().stream()
                .map(level ->
                        new PoolStatus(level.problem().slug(), level.pool().part(), level.cases(), level.failing()))
                .toList();
        return new ServerStatus(
                workers.sandboxDefect().orElse(null), poolSize, published, jobs.backlogs(), workers.all());
    }
}
