package dev.umpire.platform.postgres;

import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Duration;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;
import org.jboss.logging.Logger;

/**
 * Runs the {@link SilenceWatch}, and reports the node as not ready while that gets no answer. Quarkus' own check opens
 * a new connection, which works when all the old ones are silent.
 */
@Readiness
@Singleton
final class DatabaseHealth implements HealthCheck {
    private static final Logger LOG = Logger.getLogger(DatabaseHealth.class);
    private static final Duration BETWEEN_POLLS = Duration.ofSeconds(1);
    private static final Duration ANSWER_HOLDS = Duration.ofSeconds(5);

    private final Thread thread;
    private volatile long answeredAt;

    DatabaseHealth(@ConfigProperty(name = "quarkus.datasource.jdbc.url") String jdbcUrl, PoolConnections pool) {
        this.thread = new Thread(
                () -> keepChecking(new SilenceWatch(jdbcUrl, pool, SideConnections.PATIENCE)), "database-watch");
        thread.setDaemon(true);
    }

    void start(@Observes StartupEvent event) {
        answeredAt = System.nanoTime();
        thread.start();
    }

    void stop(@Observes ShutdownEvent event) {
        thread.interrupt();
    }

    private void keepChecking(SilenceWatch watch) {
        try (watch) {
            for (boolean answered = true; ; Thread.sleep(BETWEEN_POLLS.toMillis())) {
                try {
                    watch.check();
                    answeredAt = System.nanoTime();
                    answered = true;
                } catch (SQLException | RuntimeException e) {
                    if (answered) {
                        LOG.warnf("The database does not answer: %s", e.getMessage());
                    }
                    answered = false;
                }
            }
        } catch (InterruptedException | SQLException shuttingDown) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public HealthCheckResponse call() {
        return HealthCheckResponse.named("Open database connections answer")
                .status(System.nanoTime() - answeredAt < ANSWER_HOLDS.toNanos())
                .build();
    }
}
