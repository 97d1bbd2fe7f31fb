package dev.umpire.platform;

import io.quarkus.hibernate.orm.panache.Panache;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs plain JDBC statements in the current transaction, and fails when there is none. They cost far less than
 * Hibernate's native queries, which are planned anew each time, but they do not see unflushed changes to entities.
 */
public final class Sql {
    /** Reads the current row. */
    @FunctionalInterface
    public interface RowReader<R> {
        R read(ResultSet row) throws SQLException;
    }

    private Sql() {}

    public static <R> List<R> list(String sql, RowReader<R> reader, @Nullable Object... values) {
        return Panache.getSession().doReturningWork(connection -> {
            try (PreparedStatement statement = bind(connection.prepareStatement(sql), values);
                    ResultSet row = statement.executeQuery()) {
                List<R> rows = new ArrayList<>();
                while (row.next()) {
                    rows.add(reader.read(row));
                }
                return rows;
            }
        });
    }

    /** Runs a statement, and gives the number of rows that it changed. */
    public static int execute(String sql, @Nullable Object... values) {
        return Panache.getSession().doReturningWork(connection -> {
            try (PreparedStatement statement = bind(connection.prepareStatement(sql), values)) {
                statement.execute();
                return statement.getUpdateCount();
            }
        });
    }

    /** Runs a statement once for each list of values, without waiting for the database in between. */
    public static void executeForEach(String sql, List<@Nullable Object[]> rows) {
        Panache.getSession().doWork((Connection connection) -> {
            try (PreparedStatement statement = connection.prepareStatement(sql)) {
                for (@Nullable Object[] values : rows) {
                    bind(statement, values).addBatch();
                }
                statement.executeBatch();
            }
        });
    }

    /** One list of values for {@link #executeForEach}. */
    public static @Nullable Object[] row(@Nullable Object... values) {
        return values;
    }

    public static @Nullable Instant instant(ResultSet row, String column) throws SQLException {
        OffsetDateTime time = row.getObject(column, OffsetDateTime.class);
        return time == null ? null : time.toInstant();
    }

    private static PreparedStatement bind(PreparedStatement statement, @Nullable Object[] values) throws SQLException {
        for (int i = 0; i < values.length; i++) {
            Object value = values[i] instanceof Enum<?> constant ? constant.name() : values[i];
            statement.setObject(i + 1, value instanceof Instant instant ? instant.atOffset(ZoneOffset.UTC) : value);
        }
        return statement;
    }
}
