package dev.umpire.platform.postgres;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Properties;
import org.postgresql.Driver;
import org.postgresql.PGProperty;

/** Opens connections outside the pool, for quick statements. */
public final class SideConnections {
    /** How long the database may be silent before a connection counts as lost. */
    public static final Duration PATIENCE = Duration.ofSeconds(10);

    private SideConnections() {}

    /** The timeout is in whole seconds. */
    public static Connection open(String jdbcUrl, Duration timeout) throws SQLException {
        Properties options = new Properties();
        PGProperty.SOCKET_TIMEOUT.set(options, (int) timeout.toSeconds());
        PGProperty.TCP_KEEP_ALIVE.set(options, true);
        Connection connection = new Driver().connect(jdbcUrl, options);
        // The URL may have set a longer one.
        connection.setNetworkTimeout(Runnable::run, (int) timeout.toMillis());
        return connection;
    }
}
