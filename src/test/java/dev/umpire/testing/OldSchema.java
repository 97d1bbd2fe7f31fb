package dev.umpire.testing;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;

/** The tables of an earlier version, in the schema {@code stored} beside the server's own, for testing a migration. */
public final class OldSchema implements AutoCloseable {
    private final DataSource database;

    public OldSchema(DataSource database, String version) {
        this.database = database;
        migrate(version);
    }

    public void migrate(String version) {
        Flyway.configure()
                .dataSource(database)
                .schemas("stored")
                .target(version)
                .load()
                .migrate();
    }

    public void execute(String statements) throws SQLException {
        try (Connection connection = database.getConnection();
                Statement statement = connection.createStatement()) {
            statement.execute(statements);
        }
    }

    @Override
    public void close() throws SQLException {
        execute("drop schema stored cascade");
    }
}
