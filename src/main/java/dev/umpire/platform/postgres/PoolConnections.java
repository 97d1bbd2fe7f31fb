package dev.umpire.platform.postgres;

import io.agroal.api.AgroalPoolInterceptor;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGProperty;
import org.postgresql.jdbc.PgConnection;

/** Knows the pool's connections and who has borrowed them, so that a {@link SilenceWatch} can cut them off. */
@Singleton
final class PoolConnections implements AgroalPoolInterceptor {
    /** Names a row of {@code pg_stat_activity}. After a failover, a process id alone could be somebody else's. */
    static final String SESSION = "pid || '/' || extract(epoch from backend_start)";

    private record Loan(Thread borrower, long sinceNanos) {}

    /** One connection, with the name of its session on the server. */
    static final class Tracked {
        private final PgConnection connection;
        private final String session;
        private volatile @Nullable Loan loan;

        private Tracked(PgConnection connection, String session) {
            this.connection = connection;
            this.session = session;
        }

        String session() {
            return session;
        }

        /** Whether the connection has been borrowed for this long by a thread that is now inside the driver. */
        boolean keepsBorrowerWaiting(Duration time) {
            Loan current = loan;
            return current != null
                    && System.nanoTime() - current.sinceNanos() >= time.toNanos()
                    && Stream.of(current.borrower().getStackTrace())
                            .anyMatch(frame -> frame.getClassName().startsWith("org.postgresql."));
        }

        /** Closes the socket, which fails whoever waits on it. The pool then replaces the connection. */
        void abort() throws SQLException {
            connection.abort(Runnable::run);
        }
    }

    private static final Logger LOG = Logger.getLogger(PoolConnections.class);

    private final Map<PgConnection, Tracked> connections = new ConcurrentHashMap<>();
    private final boolean urlSetsTimeout;

    PoolConnections(@ConfigProperty(name = "quarkus.datasource.jdbc.url") String jdbcUrl) {
        this.urlSetsTimeout = jdbcUrl.contains(PGProperty.SOCKET_TIMEOUT.getName() + "=");
    }

    /** The socket timeout has guarded the login. From here on it would also cut off a statement that is merely slow. */
    @Override
    public void onConnectionCreate(Connection pooled) {
        try (Statement statement = pooled.createStatement();
                ResultSet row = statement.executeQuery(
                        "select " + SESSION + " from pg_stat_activity where pid = pg_backend_pid()")) {
            row.next();
            PgConnection connection = pooled.unwrap(PgConnection.class);
            connections.put(connection, new Tracked(connection, row.getString(1)));
            if (!urlSetsTimeout) {
                connection.setNetworkTimeout(Runnable::run, 0);
            }
        } catch (SQLException e) {
            LOG.warnf("A new database connection cannot be watched, and keeps its socket timeout: %s", e.getMessage());
        }
    }

    @Override
    public void onConnectionAcquire(Connection pooled) {
        find(pooled).ifPresent(tracked -> tracked.loan = new Loan(Thread.currentThread(), System.nanoTime()));
    }

    @Override
    public void onConnectionReturn(Connection pooled) {
        find(pooled).ifPresent(tracked -> tracked.loan = null);
    }

    private Optional<Tracked> find(Connection pooled) {
        try {
            return Optional.ofNullable(connections.get(pooled.unwrap(PgConnection.class)));
        } catch (SQLException closed) {
            return Optional.empty();
        }
    }

    List<Tracked> open() throws SQLException {
        for (PgConnection connection : List.copyOf(connections.keySet())) {
            if (connection.isClosed()) {
                connections.remove(connection);
            }
        }
        return List.copyOf(connections.values());
    }
}
