package dev.umpire.problem.pool;

import dev.umpire.platform.Transactions;
import dev.umpire.platform.jobs.Job;
import dev.umpire.platform.jobs.Jobs;
import dev.umpire.problem.revision.Revision;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;

/**
 * Makes cases for a pool while requests wait for it. They go to the pool, not to one request in particular. A pool has
 * at most one such job per core, so that one with a hanging generator cannot take every worker.
 */
@Singleton
@Job.Queued(name = "ordered-case", urgency = Job.Urgency.REQUEST_WAITS)
public record OrderedCaseJob(CaseSupply supply, CasePool pools, PoolStates states, Jobs jobs) implements Job {
    private static final int MOST_PER_POOL = Runtime.getRuntime().availableProcessors();

    /** Queues as many of the pool's jobs as its waiters can use. Those that are queued already stay as they are. */
    void order(PoolId pool, int waiters) {
        Transactions.run(() -> {
            states.noteWaiters(pool, waiters);
            for (int slot = 0; slot < Math.min(waiters, MOST_PER_POOL); slot++) {
                jobs.add(this, pool.key() + "/" + slot);
            }
        });
        jobs.wake();
    }

    @Override
    public boolean isObsolete(String key) {
        return Revision.isDeleted(PoolId.fromKey(key).revisionId());
    }

    @Override
    public Optional<Duration> run(String key) throws InterruptedException {
        PoolId pool = PoolId.fromKey(key);
        boolean wanted = !states.of(pool).failing() && supply.addOne(pool, queued().urgency()) && isStillWanted(pool);
        return wanted ? Optional.of(Duration.ZERO) : Optional.empty();
    }

    /** One waiter takes the case just made, or has taken it by now. */
    private boolean isStillWanted(PoolId pool) {
        return states.of(pool).waiters() > Math.max(1, pools.size(pool));
    }
}
