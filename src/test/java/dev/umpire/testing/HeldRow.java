package dev.umpire.testing;

import static org.awaitility.Awaitility.await;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javax.sql.DataSource;

/** Locks a row until it is closed, so that a test can make pieces of work overlap in an order of its choice. */
public final class HeldRow implements AutoCloseable {
    private final DataSource database;
    private final Connection holder;
    private final List<CompletableFuture<Void>> started = new ArrayList<>();

    /** @param query locks the row, and has one parameter */
    public HeldRow(DataSource database, String query, String key) throws SQLException {
        this.database = database;
        holder = database.getConnection();
        holder.setAutoCommit(false);
        try (PreparedStatement hold = holder.prepareStatement(query)) {
            hold.setString(1, key);
            hold.execute();
        }
    }

    /** Starts the work on a thread of its own, and returns once it has ended or waits for a lock. */
    public void start(Runnable work) {
        started.add(CompletableFuture.runAsync(work, task -> new Thread(task).start()));
        await().until(() ->
                waiting() >= started.stream().filter(one -> !one.isDone()).count());
    }

    private long waiting() throws SQLException {
        try (Connection connection = database.getConnection();
                PreparedStatement count = connection.prepareStatement(
                        "select count(*) from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'");
                ResultSet row = count.executeQuery()) {
            row.next();
            return row.getLong(1);
        }
    }

    /** Lets the work go on and waits for it. Fails if any of it does. */
    @Override
    public void close() throws SQLException {
        try (holder) {
            holder.rollback();
        }
        started.forEach(CompletableFuture::join);
    }
}
