package dev.umpire.platform.backup;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.stream.Collectors;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyManager;

/** One connection, for work that may take hours. What has not been committed when it closes is undone. */
final class Session implements AutoCloseable {
    @FunctionalInterface
    interface Reader<T> {
        T read(ResultSet row) throws SQLException;
    }

    /** Overrides the database's defaults. Timeouts are looked up by name, since not every version has them all. */
    private static final String SETTINGS = """
            select set_config(name, '0', false) from pg_settings where name in
                ('statement_timeout', 'lock_timeout', 'idle_in_transaction_session_timeout', 'transaction_timeout');
            select set_config('synchronous_commit', 'on', false) where current_setting('synchronous_commit') = 'off';
            set timezone = 'UTC'; set intervalstyle = 'postgres'; set bytea_output = 'hex'; set extra_float_digits = 1;
            set row_security = off""";

    private final Connection connection;

    private Session(Connection connection) {
        this.connection = connection;
    }

    static Session open(String jdbcUrl) throws SQLException {
        Session session = new Session(new org.postgresql.Driver().connect(jdbcUrl, new Properties()));
        session.execute(SETTINGS);
        session.connection.setAutoCommit(false);
        return session;
    }

    static String quoted(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }

    static String quoted(List<String> names) {
        return names.stream().map(Session::quoted).collect(Collectors.joining(", "));
    }

    void execute(String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.setEscapeProcessing(false);
            statement.execute(sql);
        }
    }

    <T> List<T> query(String sql, Reader<T> reader, Object... values) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            for (int i = 0; i < values.length; i++) {
                statement.setObject(i + 1, values[i]);
            }
            List<T> read = new ArrayList<>();
            try (ResultSet rows = statement.executeQuery()) {
                while (rows.next()) {
                    read.add(reader.read(rows));
                }
            }
            return read;
        }
    }

    /** Streams a table out one row at a time, and returns the number of rows. */
    long copyOut(String table, List<String> columns, OutputStream rows) throws SQLException, IOException {
        return copier().copyOut("copy " + quoted(table) + " (" + quoted(columns) + ") to stdout", rows);
    }

    /** The table must have been made or emptied in this transaction. Its rows then need no vacuum to be read fast. */
    long copyIn(String table, List<String> columns, InputStream rows) throws SQLException, IOException {
        return copier().copyIn("copy " + quoted(table) + " (" + quoted(columns) + ") from stdin (freeze)", rows);
    }

    private CopyManager copier() throws SQLException {
        return connection.unwrap(PGConnection.class).getCopyAPI();
    }

    void commit() throws SQLException {
        connection.commit();
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }
}
