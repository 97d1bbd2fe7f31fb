package dev.umpire.platform.postgres;

import java.net.SocketTimeoutException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Cuts off the pool's connections that have gone silent, as in a failover behind a proxy, which answers TCP keepalives.
 * It asks the database on a connection of its own, so it can tell a lost statement from a slow one. One thread uses it.
 */
final class SilenceWatch implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(SilenceWatch.class);

    /** The sessions that are working, waiting for a lock, or have only just answered. */
    private static final String BUSY = "select " + PoolConnections.SESSION + """
             from pg_stat_activity where usename = session_user
            and (wait_event_type is distinct from 'Client' or state_change > now() - make_interval(secs => ?))""";

    private static final String END = "select pg_terminate_backend(pid) from pg_stat_activity where "
            + PoolConnections.SESSION + " = any (?) and xact_start is not null";

    private final String jdbcUrl;
    private final PoolConnections pool;
    private final Duration timeout;

    /** Sessions that were cut off, and may still hold locks on the server. */
    private final Set<String> abandoned = new HashSet<>();

    private @Nullable Connection own;

    /** The timeout is in whole seconds. */
    SilenceWatch(String jdbcUrl, PoolConnections pool, Duration timeout) {
        this.jdbcUrl = jdbcUrl;
        this.pool = pool;
        this.timeout = timeout;
    }

    /** Checks once, and throws unless the database answers. If the check times out, the whole pool is closed. */
    void check() throws SQLException {
        try {
            if (own == null) {
                own = SideConnections.open(jdbcUrl, timeout);
            }
            cutOff(stuck(own));
            endAbandoned(own);
        } catch (SQLException e) {
            close();
            if (ExceptionUtils.indexOfType(e, SocketTimeoutException.class) >= 0) {
                cutOff(pool.open());
            }
            throw e;
        }
    }

    /** Finds the connections whose borrower waits for the server, while the server is idle or has lost the session. */
    private List<PoolConnections.Tracked> stuck(Connection connection) throws SQLException {
        List<PoolConnections.Tracked> waiting = pool.open().stream()
                .filter(tracked -> tracked.keepsBorrowerWaiting(timeout))
                .toList();
        Set<String> busy = new HashSet<>();
        try (PreparedStatement select = connection.prepareStatement(BUSY)) {
            select.setLong(1, timeout.toSeconds());
            try (ResultSet rows = select.executeQuery()) {
                while (rows.next()) {
                    busy.add(rows.getString(1));
                }
            }
        }
        return waiting.stream()
                .filter(tracked -> !busy.contains(tracked.session()) && tracked.keepsBorrowerWaiting(timeout))
                .toList();
    }

    private void cutOff(List<PoolConnections.Tracked> silent) throws SQLException {
        for (PoolConnections.Tracked tracked : silent) {
            abandoned.add(tracked.session());
            tracked.abort();
        }
        if (!silent.isEmpty()) {
            LOG.warnf("Closed %d database connections after %d s of silence", silent.size(), timeout.toSeconds());
        }
    }

    private void endAbandoned(Connection connection) throws SQLException {
        if (!abandoned.isEmpty()) {
            String[] sessions = abandoned.toArray(String[]::new);
            try (PreparedStatement end = connection.prepareStatement(END)) {
                end.setArray(1, connection.createArrayOf("text", sessions));
                end.execute();
            }
            abandoned.clear();
        }
    }

    @Override
    public void close() throws SQLException {
        Connection connection = own;
        own = null;
        if (connection != null) {
            connection.close();
        }
    }
}
