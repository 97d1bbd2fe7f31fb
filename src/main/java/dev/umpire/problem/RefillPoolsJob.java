package dev.umpire.problem;

import dev.umpire.platform.Environment;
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
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Keeps the pools of published revisions full, the emptiest first, and empties all others. It never ends. */
@Singleton
final class RefillPoolsJob implements Job {
    private static final Duration PAUSE_WHEN_FULL = Duration.ofSeconds(2);

    private final int poolSize;
    private final Problems problems;
    private final CasePool pools;
    private final CaseSupply supply;
    private final WaitingLines lines;
    private final MultiGauge gauge;

    RefillPoolsJob(
            Environment environment,
            Problems problems,
            CasePool pools,
            CaseSupply supply,
            WaitingLines lines,
            MeterRegistry metrics) {
        this.poolSize = ProblemSettings.from(environment).poolSize();
        this.problems = problems;
        this.pools = pools;
        this.supply = supply;
        this.lines = lines;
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
        List<PoolId> published = problems.publishedPools();
        gauge.register(
                published.stream()
                        .map(pool -> MultiGauge.Row.of(tags(pool), sizes.getOrDefault(pool, 0L)))
                        .toList(),
                true);
        // An owner who tries an unpublished revision waits for a case of it.
        sizes.keySet().stream()
                .filter(pool -> !published.contains(pool) && !lines.isAnybodyWaiting(pool))
                .forEach(pools::discardSome);
        Optional<PoolId> emptiest = published.stream()
                .filter(pool -> sizes.getOrDefault(pool, 0L) < poolSize && !supply.isResting(pool))
                .min(Comparator.comparing(pool -> sizes.getOrDefault(pool, 0L)));
        if (emptiest.isEmpty()) {
            return Optional.of(PAUSE_WHEN_FULL);
        }
        supply.addOne(emptiest.get(), urgency());
        return Optional.of(Duration.ZERO);
    }

    private Tags tags(PoolId pool) {
        return Tags.of("problem", problems.outline(pool.revisionId()).slug(), "part", pool.part());
    }
}
