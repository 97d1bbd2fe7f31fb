package dev.umpire.platform;

import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.enterprise.inject.spi.CDI;
import jakarta.persistence.TransactionRequiredException;
import jakarta.transaction.Status;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import javax.sql.DataSource;
import org.hibernate.JDBCException;
import org.jspecify.annotations.Nullable;

/**
 * Runs plain JDBC statements. They cost far less than Hibernate's queries, but do not see unflushed changes to entities.
 * All but {@link #read} and {@link #executeAnywhere} fail outside a transaction.
 */
public final class Sql {
    /** Reads the current row. */
    @FunctionalInterface
    public interface RowReader<R> {
        R read(ResultSet row) throws SQLException;
    }

    private interface Work<R> {
        R apply(PreparedStatement statement) throws SQLException;
    }

    private Sql() {}

    public static <R> List<R> list(String sql, RowReader<R> reader, @Nullable Object... values) {
        requireTransaction();
        return read(sql, reader, values);
    }

    /** Runs a statement that gives rows. Outside a transaction, it takes one round trip, which also commits what it writes. */
    public static <R> List<R> read(String sql, RowReader<R> reader, @Nullable Object... values) {
        return prepare(sql, statement -> {
            try (ResultSet row = bind(statement, values).executeQuery()) {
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
        requireTransaction();
        return executeAnywhere(sql, values);
    }

    /** Runs a statement in the transaction under way, or else commits it in the same round trip. */
    public static int executeAnywhere(String sql, @Nullable Object... values) {
        return prepare(sql, statement -> {
            bind(statement, values).execute();
            return statement.getUpdateCount();
        });
    }

    /** Runs a statement once for each list of values, without waiting for the database in between. */
    public static void executeForEach(String sql, List<@Nullable Object[]> rows) {
        requireTransaction();
        prepare(sql, statement -> {
            for (@Nullable Object[] values : rows) {
                bind(statement, values).addBatch();
            }
            return statement.executeBatch();
        });
    }

    /**
     * Returns the start of a statement that also deletes a table's rows whose {@code expires_at} is before its first value.
     */
    public static String afterPurging(String table) {
        return "with purged as (delete from %1$s where ctid = any (array(select ctid from %1$s where expires_at < ? for update skip locked))) "
                .formatted(table);
    }

    private static void requireTransaction() {
        if (QuarkusTransaction.getStatus() == Status.STATUS_NO_TRANSACTION) {
            throw new TransactionRequiredException("This statement needs a transaction.");
        }
    }

    private static <R> R prepare(String sql, Work<R> work) {
        try (Connection connection = Pool.DATABASE.getConnection();
                PreparedStatement statement = connection.prepareStatement(sql)) {
            return work.apply(statement);
        } catch (SQLException e) {
            throw new JDBCException("A statement failed", e, sql);
        }
    }

    /** Holds the data source, which is looked up at its first use. */
    private static final class Pool {
        static final DataSource DATABASE =
                CDI.current().select(DataSource.class).get();
    }

    /** One list of values for {@link #executeForEach}. */
    public static @Nullable Object[] row(@Nullable Object... values) {
        return values;
    }

    public static @Nullable Instant instant(ResultSet row, String column) throws SQLException {
        OffsetDateTime time = row.getObject(column, OffsetDateTime.class);
        return time == null ? null : time.toInstant();
    }

    public static List<String> texts(ResultSet row, String column) throws SQLException {
        return List.of((String[]) row.getArray(column).getArray());
    }

    private static PreparedStatement bind(PreparedStatement statement, @Nullable Object[] values) throws SQLException {
        for (int i = 0; i < values.length; i++) {
            Object value = values[i] instanceof Enum<?> constant ? constant.name() : values[i];
            statement.setObject(i + 1, value instanceof Instant instant ? instant.atOffset(ZoneOffset.UTC) : value);
        }
        return statement;
    }
}
