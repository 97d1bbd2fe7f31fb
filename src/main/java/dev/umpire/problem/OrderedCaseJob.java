package dev.umpire.problem;

import dev.umpire.platform.jobs.Job;
import dev.umpire.platform.jobs.Jobs;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Makes cases for a pool while requests wait for it. They go to the pool, not to one request in particular. A pool has
 * at most one such job per core, so that one with a hanging generator cannot take every worker.
 */
@Singleton
final class OrderedCaseJob implements Job {
    private static final int MOST_PER_POOL = Runtime.getRuntime().availableProcessors();

    private final Map<PoolId, Integer> waiters = new ConcurrentHashMap<>();
    private final CaseSupply supply;
    private final Jobs jobs;

    OrderedCaseJob(CaseSupply supply, Jobs jobs) {
        this.supply = supply;
        this.jobs = jobs;
    }

    /** Changes the number of requests on this node that wait for the pool. */
    void addWaiters(PoolId pool, int change) {
        waiters.merge(pool, change, (before, more) -> before + more == 0 ? null : before + more);
    }

    /** Queues as many of the pool's jobs as its waiters can use. Those that are queued already stay as they are. */
    void order(PoolId pool) {
        for (int slot = 0; slot < Math.min(waiters.getOrDefault(pool, 0), MOST_PER_POOL); slot++) {
            jobs.add(this, pool.key() + "/" + slot);
        }
        jobs.wake();
    }

    @Override
    public String name() {
        return "ordered-case";
    }

    @Override
    public Urgency urgency() {
        return Urgency.REQUEST_WAITS;
    }

    @Override
    public Optional<Duration> run(String key) throws InterruptedException {
        PoolId pool = PoolId.fromKey(key);
        supply.addOne(pool, urgency());
        // One waiter is about to take the case just made.
        return waiters.getOrDefault(pool, 0) > 1 && !supply.isResting(pool)
                ? Optional.of(Duration.ZERO)
                : Optional.empty();
    }
}
