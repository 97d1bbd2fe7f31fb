package dev.umpire.problem;

import dev.umpire.platform.jobs.Job;
import dev.umpire.platform.jobs.Jobs;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.MultiGauge;
import io.micrometer.core.instrument.Tags;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Keeps the pools of published revisions full, the emptiest first, and empties all others. It never ends. */
@Singleton
final class RefillPoolsJob implements Job {
    private static final Duration PAUSE_WHEN_FULL = Duration.ofSeconds(2);

    /** Long enough to repay the start of a resident JVM, and short enough that no other pool stays empty for long. */
    private static final Duration SLICE = Duration.ofSeconds(1);

    private final CasePool pools;
    private final PoolLevels levels;
    private final PoolStates states;
    private final CaseSupply supply;
    private final MultiGauge gauge;

    RefillPoolsJob(CasePool pools, PoolLevels levels, PoolStates states, CaseSupply supply, MeterRegistry metrics) {
        this.pools = pools;
        this.levels = levels;
        this.states = states;
        this.supply = supply;
        this.gauge = MultiGauge.builder("umpire.pool.cases").register(metrics);
    }

    void begin(@Observes StartupEvent event, Jobs jobs) {
        jobs.add(this, "all");
    }

    @Override
    public String name() {
        return "refill-pools";
    }

    @Override
    public Urgency urgency() {
        return Urgency.BACKGROUND;
    }

    @Override
    public Optional<Duration> run(String key) throws InterruptedException {
        // In this order, or the cases of a revision published in between would be taken for leftovers.
        Map<PoolId, Long> sizes = pools.sizes();
        List<PoolLevels.Level> published = levels.of(sizes);
        gauge.register(
                published.stream()
                        .map(level -> MultiGauge.Row.of(tags(level), level.cases()))
                        .toList(),
                true);
        // An owner who tries an unpublished revision waits for a case of it.
        Set<PoolId> leftovers = new HashSet<>(sizes.keySet());
        published.forEach(level -> leftovers.remove(level.pool()));
        leftovers.stream().filter(pool -> states.of(pool).waiters() == 0).forEach(pools::discardSome);
        Optional<PoolLevels.Level> emptiest = published.stream()
                .filter(level -> level.cases() < level.target() && !level.resting())
                .min(Comparator.comparing(PoolLevels.Level::cases));
        if (emptiest.isEmpty()) {
            return Optional.of(PAUSE_WHEN_FULL);
        }
        topUp(emptiest.get());
        return Optional.of(Duration.ZERO);
    }

    private void topUp(PoolLevels.Level level) throws InterruptedException {
        long started = System.nanoTime();
        for (long cases = level.cases();
                cases < level.target() && System.nanoTime() - started < SLICE.toNanos();
                cases++) {
            if (!supply.addOne(level.pool(), urgency())) {
                return;
            }
        }
    }

    private static Tags tags(PoolLevels.Level level) {
        return Tags.of("problem", level.problem().slug(), "part", level.pool().part());
    }
}
