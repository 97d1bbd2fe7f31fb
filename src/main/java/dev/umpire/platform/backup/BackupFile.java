package dev.umpire.platform.backup;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.platform.StoredJson;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.IOUtils;

/** A backup that is whole, and that this release can restore. */
public final class BackupFile implements Closeable {
    static final String MANIFEST = "manifest.json";

    /** The one field that every format has. */
    private record Header(int format) {}

    private final ZipFile zip;
    private final Manifest manifest;
    private final Migrations migrations;

    private BackupFile(ZipFile zip) throws IOException {
        this.zip = zip;
        String json = IOUtils.toString(entry(MANIFEST), UTF_8);
        int format = StoredJson.read(json, Header.class).format();
        if (format != Manifest.FORMAT) {
            throw new BackupFailure("The backup has format " + format + ", and this release reads format "
                    + Manifest.FORMAT + ". Restore it with the release that took it, or a later one.");
        }
        this.manifest = StoredJson.read(json, Manifest.class);
        this.migrations = Migrations.of(manifest);
    }

    /** Checks the whole file first, so that a bad backup is refused before anything is changed. */
    public static BackupFile open(Path file) throws IOException {
        if (!ChecksumTrailer.isIntact(file)) {
            throw new BackupFailure(file + " is damaged, cut short, or not a backup of Umpire: its checksum does not"
                    + " match. Nothing was changed.");
        }
        ZipFile zip = null;
        try {
            zip = new ZipFile(file.toFile());
            return new BackupFile(zip);
        } catch (ZipException | UncheckedIOException e) {
            IOUtils.close(zip);
            throw new BackupFailure(file + " is not a backup of Umpire: " + e.getMessage(), e);
        } catch (BackupFailure e) {
            IOUtils.close(zip);
            throw e;
        }
    }

    static String entryOf(String table) {
        return "tables/" + table + ".tsv";
    }

    public Manifest manifest() {
        return manifest;
    }

    Migrations migrations() {
        return migrations;
    }

    InputStream rowsOf(String table) throws IOException {
        return entry(entryOf(table));
    }

    private InputStream entry(String name) throws IOException {
        ZipEntry entry = zip.getEntry(name);
        if (entry == null) {
            throw new ZipException("it has no " + name);
        }
        return zip.getInputStream(entry);
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
