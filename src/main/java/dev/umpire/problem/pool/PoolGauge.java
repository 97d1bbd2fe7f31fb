package dev.umpire.problem.pool;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.MultiGauge;
import io.micrometer.core.instrument.Tags;
import io.quarkus.runtime.StartupEvent;
import io.vertx.core.Vertx;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutorService;
import org.jboss.logging.Logger;

/** The metric of the pools' sizes. Every node refreshes its own, even if it does not refill pools. */
@Singleton
final class PoolGauge {
    private static final Logger LOG = Logger.getLogger(PoolGauge.class);
    private static final Duration INTERVAL = Duration.ofSeconds(15);

    private final CasePool pools;
    private final PoolLevels levels;
    private final MultiGauge gauge;

    PoolGauge(CasePool pools, PoolLevels levels, MeterRegistry metrics) {
        this.pools = pools;
        this.levels = levels;
        this.gauge = MultiGauge.builder("umpire.pool.cases").register(metrics);
    }

    void begin(@Observes StartupEvent event, Vertx vertx, ExecutorService workers) {
        vertx.setPeriodic(INTERVAL.toMillis(), unused -> workers.execute(this::look));
    }

    private void look() {
        try {
            show(levels.of(pools.sizes()));
        } catch (RuntimeException e) {
            LOG.warnf("The pools could not be counted: %s", e.getMessage());
        }
    }

    void show(List<PoolLevels.Level> published) {
        gauge.register(
                published.stream()
                        .map(level -> MultiGauge.Row.of(tags(level), level.cases()))
                        .toList(),
                true);
    }

    private static Tags tags(PoolLevels.Level level) {
        return Tags.of("problem", level.problem().slug(), "part", level.pool().part());
    }
}
