package dev.umpire.platform.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.umpire.testing.ServiceTest;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Properties;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.postgresql.Driver;

@QuarkusTest
class SilenceWatchTest extends ServiceTest {
    private static final Duration PATIENCE = Duration.ofSeconds(1);
    private static final String LOCK = "select pg_advisory_xact_lock(4711)";

    @ConfigProperty(name = "quarkus.datasource.jdbc.url")
    String directUrl;

    @Inject
    PoolConnections serversPool;

    private SilentProxy proxy;
    private PoolConnections pool;

    @BeforeEach
    void openProxy() throws IOException {
        proxy = new SilentProxy(directUrl);
        pool = new PoolConnections(proxy.jdbcUrl());
    }

    @AfterEach
    void closeProxy() throws IOException {
        proxy.close();
    }

    private Connection connect(String url) throws SQLException {
        Connection connection = new Driver().connect(url, new Properties());
        pool.onConnectionCreate(connection);
        connection.setAutoCommit(false);
        return connection;
    }

    private Future<Boolean> borrow(Connection connection, String sql) {
        FutureTask<Boolean> result = new FutureTask<>(() -> {
            pool.onConnectionAcquire(connection);
            try (Statement statement = connection.createStatement()) {
                return statement.execute(sql);
            }
        });
        new Thread(result).start();
        return result;
    }

    private static void lookUntilDone(SilenceWatch watch, Future<Boolean> work) {
        await().atMost(Duration.ofMinutes(1)).ignoreExceptions().until(() -> {
            watch.check();
            return work.isDone();
        });
    }

    @Test
    void whenAllGoSilentAllAreClosedAndTheirLocksFreed() throws Exception {
        try (SilenceWatch watch = new SilenceWatch(proxy.jdbcUrl(), pool, PATIENCE);
                Connection idle = connect(proxy.jdbcUrl());
                Connection locking = connect(proxy.jdbcUrl())) {
            borrow(locking, LOCK).get();
            watch.check();
            proxy.silenceAll();
            Future<Boolean> lost = borrow(locking, "select 1");

            assertThatThrownBy(watch::check).isInstanceOf(SQLException.class);

            assertThatThrownBy(lost::get).hasCauseInstanceOf(SQLException.class);
            assertThat(idle.isClosed()).isTrue();
            try (Connection next = connect(directUrl)) {
                Future<Boolean> locked = borrow(next, LOCK);
                lookUntilDone(watch, locked);
                assertThat(locked.get()).isTrue();
            }
        }
    }

    @Test
    void theServersPoolIsWatchedAndASlowStatementHasNoTimeout() throws SQLException {
        try (Connection pooled = database.getConnection();
                Statement statement = pooled.createStatement();
                ResultSet own = statement.executeQuery("select pg_backend_pid()")) {
            own.next();
            String process = own.getInt(1) + "/";

            assertThat(serversPool.open()).anyMatch(tracked -> tracked.session().startsWith(process));
            assertThat(pooled.getNetworkTimeout()).isZero();
        }
        assertThat(anybody().get("/q/health/ready").text()).contains("Open database connections answer");
    }

    @Test
    void aNodeWhoseConnectionsAreSilentIsNotReady() {
        DatabaseHealth health = new DatabaseHealth(proxy.jdbcUrl(), pool);
        health.start(new StartupEvent());
        try {
            await().atMost(Duration.ofMinutes(1)).until(() -> {
                proxy.silenceAll();
                return health.call().getStatus() == HealthCheckResponse.Status.DOWN;
            });
        } finally {
            health.stop(new ShutdownEvent());
        }
    }

    @Test
    void aLostStatementIsCutOffButNotOneThatWaitsForALock() throws Exception {
        try (SilenceWatch watch = new SilenceWatch(directUrl, pool, PATIENCE.multipliedBy(2));
                Connection holder = connect(directUrl);
                Connection slow = connect(directUrl);
                Connection silent = connect(proxy.jdbcUrl())) {
            borrow(holder, LOCK).get();
            Future<Boolean> waiting = borrow(slow, LOCK);
            await().until(() -> !sql("select 1 from pg_locks where objid = 4711 and not granted")
                    .isEmpty());
            proxy.silenceAll();
            Future<Boolean> lost = borrow(silent, "select 1");

            lookUntilDone(watch, lost);

            assertThatThrownBy(lost::get).hasCauseInstanceOf(SQLException.class);
            holder.commit();
            assertThat(waiting.get()).isTrue();
        }
    }
}
