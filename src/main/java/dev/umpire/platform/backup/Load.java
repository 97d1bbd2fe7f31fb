package dev.umpire.platform.backup;

import java.io.IOException;
import java.io.InputStream;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Fills an empty database from a backup, in one transaction.
 *
 * @param progress is told each table before its rows are written
 */
public record Load(String jdbcUrl, Consumer<String> progress) {
    private static final String NOT_PERMITTED = "42501";

    /** Gives the tables that were left out, since no migration makes them: somebody had put them beside Umpire's. */
    public List<String> readFrom(BackupFile backup) {
        try (Session session = Session.open(jdbcUrl)) {
            Catalogue catalogue = new Catalogue(session);
            requireEmpty(catalogue);
            backup.migrations().apply(session);

            List<Catalogue.Obstacle> obstacles = catalogue.obstacles();
            for (Catalogue.Obstacle obstacle : obstacles) {
                session.execute(obstacle.remove());
            }
            List<String> leftOut = copyTables(session, backup);
            for (Catalogue.Obstacle obstacle : obstacles) {
                session.execute(obstacle.replace());
            }
            setSequences(session, backup.manifest());
            session.commit();
            return leftOut;
        } catch (IOException | SQLException e) {
            String cause = e instanceof SQLException failure && NOT_PERMITTED.equals(failure.getSQLState())
                    ? "this user may not create tables in the database. Make it with createdb --owner USER."
                    : e.getMessage();
            throw new BackupFailure("The restore failed, and nothing was changed: " + cause, e);
        }
    }

    private static void requireEmpty(Catalogue catalogue) throws SQLException {
        List<String> found = catalogue.everything();
        if (!found.isEmpty()) {
            throw new BackupFailure("The database is not empty: it has " + found.get(0)
                    + (found.size() > 1 ? " and more" : "") + ". Name a new folder with UMPIRE_DATA, or a new database"
                    + " with UMPIRE_DB_URL, and start no server on it before the restore. Nothing was changed.");
        }
    }

    private List<String> copyTables(Session session, BackupFile backup) throws SQLException, IOException {
        List<String> own = new Catalogue(session).tables();
        // What a migration has inserted is in the backup too, unless it was deleted since.
        session.execute("truncate " + Session.quoted(own));
        List<String> missing = new ArrayList<>(own);
        List<String> leftOut = new ArrayList<>();
        for (Manifest.Table table : backup.manifest().tables()) {
            if (missing.remove(table.name())) {
                copy(session, backup, table);
            } else {
                leftOut.add(table.name());
            }
        }
        if (!missing.isEmpty()) {
            throw new IOException("the backup lacks the table " + missing.get(0));
        }
        return leftOut;
    }

    private void copy(Session session, BackupFile backup, Manifest.Table table) throws SQLException, IOException {
        progress.accept(table.name());
        try (InputStream rows = backup.rowsOf(table.name())) {
            long copied = session.copyIn(table.name(), table.columns(), rows);
            if (copied != table.rows()) {
                throw new IOException(
                        "the backup has " + copied + " rows of " + table.name() + ", not " + table.rows());
            }
        }
        // Otherwise the foreign keys' checks, and a server's first queries, would be planned for empty tables.
        session.execute("analyze " + Session.quoted(table.name()));
    }

    private static void setSequences(Session session, Manifest manifest) throws SQLException {
        List<String> own = new Catalogue(session).sequences();
        for (Manifest.Sequence sequence : manifest.sequences()) {
            if (own.contains(sequence.name())) {
                session.query(
                        "select setval(?::regclass, ?, ?)",
                        row -> row.getLong(1),
                        Session.quoted(sequence.name()),
                        sequence.value(),
                        sequence.called());
            }
        }
    }
}
