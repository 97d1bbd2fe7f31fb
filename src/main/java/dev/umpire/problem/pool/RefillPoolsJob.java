package dev.umpire.problem.pool;

import dev.umpire.platform.jobs.Job;
import dev.umpire.platform.jobs.Jobs;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Provider;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Semaphore;

/**
 * Keeps the pools of published revisions full, the emptiest first, and empties all others. Its first key never ends.
 * While many cases are missing, as before a contest, each key adds another, so that every node's cores take part.
 */
@Singleton
@Job.Queued(name = "refill-pools", urgency = Job.Urgency.BACKGROUND)
final class RefillPoolsJob implements Job {
    private static final String FIRST = "all";
    private static final int MOST_KEYS = 16;

    /** If a pool lacks fewer cases than this, the first key fills it alone. */
    private static final int MANY = 4 * MOST_KEYS;

    private static final Duration PAUSE = Duration.ofSeconds(2);

    /** Long enough to repay the start of a sandbox, and short enough that no other pool stays empty for long. */
    private static final Duration SLICE = Duration.ofSeconds(1);

    private final Semaphore extraCores =
            new Semaphore(Math.max(1, Runtime.getRuntime().availableProcessors() - 1));
    private final CasePool pools;
    private final PoolLevels levels;
    private final PoolStates states;
    private final CaseSupply supply;
    private final PoolGauge gauge;
    private final Provider<Jobs> jobs;

    RefillPoolsJob(
            CasePool pools,
            PoolLevels levels,
            PoolStates states,
            CaseSupply supply,
            PoolGauge gauge,
            Provider<Jobs> jobs) {
        this.pools = pools;
        this.levels = levels;
        this.states = states;
        this.supply = supply;
        this.gauge = gauge;
        this.jobs = jobs;
    }

    void begin(@Observes StartupEvent event) {
        jobs.get().add(this, FIRST);
    }

    @Override
    public Optional<Duration> run(String key) throws InterruptedException {
        return key.equals(FIRST) ? Optional.of(runFirstKey()) : runExtraKey(Integer.parseInt(key));
    }

    private Duration runFirstKey() throws InterruptedException {
        // In this order, or the cases of a revision published in between would be taken for leftovers.
        Map<PoolId, Long> sizes = pools.sizes();
        List<PoolLevels.Level> published = levels.of(sizes);
        gauge.show(published);
        // An owner who tries an unpublished revision waits for a case of it.
        Set<PoolId> leftovers = new HashSet<>(sizes.keySet());
        published.forEach(level -> leftovers.remove(level.pool()));
        leftovers.stream().filter(pool -> states.of(pool).waiters() == 0).forEach(pools::discardSome);
        Optional<PoolLevels.Level> emptiest = emptiest(published, 1);
        if (emptiest.isEmpty()) {
            return PAUSE;
        }
        topUp(emptiest.get(), 0);
        return Duration.ZERO;
    }

    private Optional<Duration> runExtraKey(int number) throws InterruptedException {
        if (!extraCores.tryAcquire()) {
            return Optional.of(PAUSE);
        }
        try {
            Optional<PoolLevels.Level> emptiest = emptiest(levels.of(pools.sizes()), MANY);
            if (emptiest.isEmpty()) {
                return Optional.empty();
            }
            topUp(emptiest.get(), number);
            return Optional.of(Duration.ZERO);
        } finally {
            extraCores.release();
        }
    }

    private static Optional<PoolLevels.Level> emptiest(List<PoolLevels.Level> published, int leastMissing) {
        return published.stream()
                .filter(level -> level.target() - level.cases() >= leastMissing && !level.failing())
                .min(Comparator.comparing(PoolLevels.Level::cases));
    }

    /** When many cases are missing, each key makes only its share, so that together they barely overfill the pool. */
    private void topUp(PoolLevels.Level level, int number) throws InterruptedException {
        long missing = level.target() - level.cases();
        if (missing >= MANY && number + 1 < MOST_KEYS) {
            jobs.get().add(this, Integer.toString(number + 1));
        }
        long started = System.nanoTime();
        for (long left = missing >= MANY ? missing / MOST_KEYS : missing;
                left > 0 && System.nanoTime() - started < SLICE.toNanos();
                left--) {
            if (!supply.addOne(level.pool(), queued().urgency())) {
                return;
            }
        }
    }
}
