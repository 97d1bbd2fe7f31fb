package dev.umpire.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.run.Folders;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** Builds zips as people's tools do, and as they should not. */
public final class Zips {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final ZipArchiveOutputStream zip = new ZipArchiveOutputStream(bytes);

    public static byte[] of(Path folder) {
        return new Zips().folder("", folder).bytes();
    }

    /** Adds every file under {@code folder}, with no entries for folders. */
    public Zips folder(String prefix, Path folder) {
        try {
            for (Path file : Folders.files(folder)) {
                add(prefix + folder.relativize(file), 0100644, Files.readAllBytes(file));
            }
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Zips file(String name, String text) {
        return add(name, name.endsWith("/") ? 040755 : 0100644, text.getBytes(UTF_8));
    }

    public Zips link(String name, String target) {
        return add(name, 0120777, target.getBytes(UTF_8));
    }

    private Zips add(String name, int mode, byte[] contents) {
        try {
            ZipArchiveEntry entry = new ZipArchiveEntry(name);
            entry.setUnixMode(mode);
            zip.putArchiveEntry(entry);
            zip.write(contents);
            zip.closeArchiveEntry();
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public byte[] bytes() {
        try {
            zip.close();
            return bytes.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads a zip's files as UTF-8, by their paths. */
    public static Map<String, String> textsIn(byte[] zip) throws IOException {
        Map<String, String> files = new HashMap<>();
        try (ZipInputStream entries = new ZipInputStream(new ByteArrayInputStream(zip))) {
            for (ZipEntry entry = entries.getNextEntry(); entry != null; entry = entries.getNextEntry()) {
                files.put(entry.getName(), new String(entries.readAllBytes(), UTF_8));
            }
        }
        return files;
    }

    /** Changes what the zip's list of entries claims for the unpacked size of each file. */
    public static byte[] claiming(long size, byte[] zip) {
        ByteBuffer changed = ByteBuffer.wrap(zip.clone()).order(ByteOrder.LITTLE_ENDIAN);
        for (int at = 0; at + 28 <= zip.length; at++) {
            if (changed.getInt(at) == 0x02014b50) {
                changed.putInt(at + 24, (int) size);
            }
        }
        return changed.array();
    }
}
