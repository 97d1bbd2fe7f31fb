package dev.umpire.platform.backup;

import static org.awaitility.Awaitility.await;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;

/** A database as PostgreSQL itself describes it, with none of the backup's code. */
record TestDatabase(String url) {
    private static final AtomicInteger MADE = new AtomicInteger();

    private static final Map<String, String> SCHEMA = Map.of(
            "columns",
            """
            select table_name, column_name, udt_name, character_maximum_length, is_nullable, column_default, is_identity
            from information_schema.columns where table_schema = 'public'""",
            "constraints",
            """
            select conrelid::regclass, conname, pg_get_constraintdef(oid), convalidated
            from pg_constraint where connamespace = 'public'::regnamespace and contype <> 'n'""",
            "indexes",
            "select indexdef from pg_indexes where schemaname = 'public'",
            "triggers",
            "select pg_get_triggerdef(oid), tgenabled from pg_trigger where not tgisinternal",
            "functions",
            "select proname, prosrc from pg_proc where pronamespace = 'public'::regnamespace",
            "sequences",
            "select sequencename, increment_by, last_value from pg_sequences");

    /** An empty one in the same cluster, whose owner is no superuser and whose defaults are awkward. */
    TestDatabase another() {
        String name = "other" + MADE.incrementAndGet();
        execute("create role " + name + " login password 'secret'");
        execute("create database " + name + " owner " + name);
        execute("alter database " + name + " set bytea_output = 'escape'");
        execute("alter database " + name + " set intervalstyle = 'sql_standard'");
        return new TestDatabase(url.replaceFirst("/postgres\\?.*", "/" + name + "?user=" + name + "&password=secret"));
    }

    int majorVersion() {
        return Integer.parseInt(column("show server_version_num").get(0)) / 10_000;
    }

    List<String> tables() {
        return column("select tablename from pg_tables where schemaname = 'public'");
    }

    /** The schema, the sequences, and a hash of each row of each table. */
    Map<String, List<String>> contents() {
        Map<String, List<String>> contents = new TreeMap<>();
        try (Connection connection = connect();
                Statement statement = connection.createStatement()) {
            statement.execute("set bytea_output = 'hex'; set intervalstyle = 'postgres'; set timezone = 'UTC'");
            for (Map.Entry<String, String> part : SCHEMA.entrySet()) {
                contents.put(part.getKey(), sorted(statement, "select r::text from (" + part.getValue() + ") r"));
            }
            for (String table : tables()) {
                contents.put("rows of " + table, sorted(statement, "select md5(r::text) from " + table + " r"));
            }
            return contents;
        } catch (SQLException e) {
            throw new AssertionError(e);
        }
    }

    List<String> column(String query) {
        try (Connection connection = connect();
                Statement statement = connection.createStatement()) {
            return sorted(statement, query);
        } catch (SQLException e) {
            throw new AssertionError(e);
        }
    }

    void execute(String sql) {
        try (Connection connection = connect();
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        } catch (SQLException e) {
            throw new AssertionError(e);
        }
    }

    /** Waits for a moment when no job runs. From then until the result is closed, all can be read and nothing written. */
    Connection holdStill() throws SQLException {
        String lock = "lock table " + String.join(", ", tables()) + " in exclusive mode nowait";
        Connection connection = connect();
        connection.setAutoCommit(false);
        try (Statement statement = connection.createStatement()) {
            await().ignoreExceptionsInstanceOf(SQLException.class).until(() -> {
                connection.rollback();
                statement.execute(lock);
                return sorted(statement, "select task_name from jobs where picked")
                        .isEmpty();
            });
        }
        return connection;
    }

    private Connection connect() throws SQLException {
        return DriverManager.getConnection(url);
    }

    private static List<String> sorted(Statement statement, String query) throws SQLException {
        List<String> values = new ArrayList<>();
        try (ResultSet rows = statement.executeQuery(query)) {
            while (rows.next()) {
                values.add(rows.getString(1));
            }
        }
        return values.stream().sorted().toList();
    }
}
