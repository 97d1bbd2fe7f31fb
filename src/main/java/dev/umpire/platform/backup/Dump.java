package dev.umpire.platform.backup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.umpire.platform.StoredJson;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.SystemUtils;

/**
 * Writes a database to a file as it was at one moment, and holds up no server meanwhile.
 *
 * @param release this Umpire's version
 * @param progress is told each table before its rows are read
 */
public record Dump(String jdbcUrl, String release, Consumer<String> progress) {
    private static final int BUFFER_BYTES = 1 << 16;

    /** The file gets its name only once it is whole and on disk, so a failure leaves an earlier one as it was. */
    public Manifest writeTo(Path file) throws IOException {
        Path folder = requireNonNull(file.toAbsolutePath().getParent());
        // Only its owner can read a temporary file.
        Path partial = Files.createTempFile(folder, "umpire-", ".partial");
        partial.toFile().deleteOnExit();
        Manifest manifest;
        try {
            manifest = write(partial);
            ChecksumTrailer.apply(partial);
            Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException | SQLException e) {
            throw new BackupFailure("The backup failed, and " + file + " was not written: " + e.getMessage(), e);
        } finally {
            FileUtils.deleteQuietly(partial.toFile());
        }
        if (!SystemUtils.IS_OS_WINDOWS) {
            try (FileChannel names = FileChannel.open(folder)) {
                names.force(true);
            }
        }
        return manifest;
    }

    private Manifest write(Path file) throws IOException, SQLException {
        try (Session session = Session.open(jdbcUrl);
                OutputStream out = Files.newOutputStream(file);
                ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(out, BUFFER_BYTES))) {
            zip.setLevel(Deflater.BEST_SPEED);
            zip.setComment(ChecksumTrailer.BLANK);
            String taken = takeSnapshot(session);
            Manifest manifest = new Manifest(
                    Manifest.FORMAT,
                    release,
                    taken,
                    Migrations.appliedIn(session),
                    copyTables(session, zip),
                    sequences(session));
            zip.putNextEntry(new ZipEntry(BackupFile.MANIFEST));
            zip.write(StoredJson.write(manifest).getBytes(UTF_8));
            return manifest;
        }
    }

    /** Locks out migrations before taking the snapshot, because a table rewritten after a snapshot looks empty to it. */
    private static String takeSnapshot(Session session) throws SQLException {
        List<String> tables = new Catalogue(session).tables();
        if (!tables.contains(Migrations.HISTORY)) {
            throw new BackupFailure("There is nothing to back up: no Umpire server has used this database.");
        }
        session.commit();
        session.execute("set transaction isolation level repeatable read, read only");
        session.execute("lock table " + Session.quoted(tables) + " in access share mode");
        return session.query(
                        "select date_trunc('second', clock_timestamp())",
                        row -> row.getObject(1, OffsetDateTime.class).toInstant())
                .get(0)
                .toString();
    }

    private List<Manifest.Table> copyTables(Session session, ZipOutputStream zip) throws SQLException, IOException {
        Catalogue catalogue = new Catalogue(session);
        List<Manifest.Table> tables = new ArrayList<>();
        // The driver writes row by row, and each write is a call of the native compressor.
        OutputStream rows = new BufferedOutputStream(zip, BUFFER_BYTES);
        for (String table : catalogue.tables()) {
            progress.accept(table);
            List<String> columns = catalogue.columnsOf(table);
            zip.putNextEntry(new ZipEntry(BackupFile.entryOf(table)));
            tables.add(new Manifest.Table(table, columns, session.copyOut(table, columns, rows)));
            rows.flush();
        }
        return tables;
    }

    /** Sequences ignore snapshots. Reading them after the snapshot puts them past every id in its rows. */
    private static List<Manifest.Sequence> sequences(Session session) throws SQLException {
        List<Manifest.Sequence> sequences = new ArrayList<>();
        for (String name : new Catalogue(session).sequences()) {
            sequences.addAll(session.query(
                    "select last_value, is_called from " + Session.quoted(name),
                    row -> new Manifest.Sequence(name, row.getLong(1), row.getBoolean(2))));
        }
        return sequences;
    }
}
