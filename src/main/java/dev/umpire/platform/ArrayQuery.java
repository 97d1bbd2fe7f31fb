package dev.umpire.platform;

import java.sql.Array;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * One statement for a list of items. Its first table, {@code asked}, has a row for each item: the columns, and {@code
 * n}, which counts from 1. The statement gives at most one row for each, with its {@code n}.
 */
public final class ArrayQuery<T> {
    /** A column of {@code asked}. Its values are sent as text, unless they are bytes or longs. */
    public record Column<T>(String name, String type, Function<T, @Nullable Object> value) {
        Array of(List<T> items, Connection connection) throws SQLException {
            Stream<@Nullable Object> values = items.stream().map(value);
            return connection.createArrayOf(
                    carrier(),
                    switch (carrier()) {
                        case "bytea" -> values.toArray(byte[][]::new);
                        case "int8" -> values.toArray(Long[]::new);
                        default ->
                            values.map(one -> one == null ? null : one.toString())
                                    .toArray(String[]::new);
                    });
        }

        String carrier() {
            return type.equals("bytea") || type.equals("int8") ? type : "text";
        }
    }

    /**
     * For this transaction alone. Planning would cost more than a small batch does, so one plan is kept; and it has to
     * go by indexes, or a plan from when the tables were small would read them whole once they are large.
     */
    private static final String PLANNING = """
            select set_config('plan_cache_mode', 'force_generic_plan', true), set_config('enable_seqscan', 'off', true),
                   set_config('enable_hashjoin', 'off', true), set_config('enable_mergejoin', 'off', true),
                   set_config('enable_material', 'off', true), set_config('enable_memoize', 'off', true),
                   set_config('jit', 'off', true), set_config('lock_timeout', ?, true)""";

    private final List<Column<T>> columns;
    private final String sql;

    /** {@code rest} follows the definition of {@code asked}, so it starts with a comma if it defines more. */
    public ArrayQuery(List<Column<T>> columns, String rest) {
        this.columns = columns;
        this.sql = PLANNING + ";\nwith asked as (select * from unnest("
                + joined(column -> "?::" + column.carrier() + "[]::" + column.type() + "[]")
                + ") with ordinality as given (" + joined(Column::name) + ", n))\n" + rest;
    }

    private String joined(Function<Column<T>, String> part) {
        return columns.stream().map(part).collect(Collectors.joining(", "));
    }

    /** One round trip, which also commits unless a transaction is under way. The rows are in the order of the items. */
    public <R> List<Optional<R>> run(DataSource database, List<T> items, Sql.RowReader<R> reader) throws SQLException {
        return run(database, items, Duration.ZERO, reader);
    }

    /** Runs it so that the transaction fails once it has waited {@code lockTimeout} for a lock. Zero is no limit. */
    public <R> List<Optional<R>> run(DataSource database, List<T> items, Duration lockTimeout, Sql.RowReader<R> reader)
            throws SQLException {
        try (Connection connection = database.getConnection();
                PreparedStatement statement = connection.prepareStatement(sql)) {
            statement.setString(1, Long.toString(lockTimeout.toMillis()));
            for (int i = 0; i < columns.size(); i++) {
                statement.setArray(i + 2, columns.get(i).of(items, connection));
            }
            statement.execute();
            statement.getMoreResults();
            List<Optional<R>> found = new ArrayList<>(Collections.nCopies(items.size(), Optional.empty()));
            try (ResultSet row = statement.getResultSet()) {
                while (row.next()) {
                    found.set(row.getInt("n") - 1, Optional.of(reader.read(row)));
                }
            }
            return found;
        }
    }
}
