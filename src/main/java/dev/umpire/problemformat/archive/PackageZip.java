package dev.umpire.problemformat.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.umpire.problemformat.Findings;
import dev.umpire.problemformat.InvalidPackage;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;

/** A package in a zip. Opening it writes nothing, and refuses whatever would be unsafe to unpack. */
public final class PackageZip implements PackageSource {
    /** The signatures of file formats that people mistake for a zip. */
    private static final Map<String, String> OTHER_FORMATS = Map.of(
            "Rar!", "a RAR archive",
            "7z\u00BC\u00AF", "a 7-Zip archive",
            "\u001F\u008B", "compressed with gzip",
            "BZh", "compressed with bzip2",
            "\u00FD7zXZ", "compressed with xz",
            "%PDF", "a PDF",
            "--", "a form with a file in it (with curl, use -T or --data-binary, not -F)");

    private static final int TAR_MARK_AT = 257;

    private final ZipFile zip;
    private final SortedMap<String, ZipArchiveEntry> files;

    private PackageZip(ZipFile zip, SortedMap<String, ZipArchiveEntry> files) {
        this.zip = zip;
        this.files = files;
    }

    public static PackageZip open(Path file, Findings findings) throws InvalidPackage, IOException {
        requireZip(file);
        MeteredChannel channel = new MeteredChannel(Files.newByteChannel(file));
        try {
            ZipFile zip = ZipFile.builder()
                    .setSeekableByteChannel(channel)
                    .setIgnoreLocalFileHeader(true)
                    .get();
            channel.stopMetering();
            SortedMap<String, ZipArchiveEntry> files = new ZipTree(zip, findings).packageFiles();
            for (ZipArchiveEntry entry : new LinkedHashSet<>(files.values())) {
                requireWhole(zip, entry);
            }
            return new PackageZip(zip, files);
        } catch (IOException | IllegalArgumentException e) {
            channel.close();
            throw new InvalidPackage(
                    ".",
                    channel.isOverdrawn()
                            ? FileNames.TOO_LARGE
                            : "This zip is damaged or cut short. Zip the package's folder again.");
        } catch (InvalidPackage | RuntimeException e) {
            channel.close();
            throw e;
        }
    }

    private static void requireZip(Path file) throws InvalidPackage, IOException {
        if (Files.size(file) > MOST_ZIP_BYTES) {
            throw new InvalidPackage(".", "A zipped package may have 512 MiB. Leave some files out.");
        }
        String start;
        try (InputStream bytes = Files.newInputStream(file)) {
            start = new String(bytes.readNBytes(512), ISO_8859_1);
        }
        if (!start.startsWith("PK")) {
            throw new InvalidPackage(".", "This is " + describe(start) + ". Send the package's folder as a zip.");
        }
    }

    private static String describe(String start) {
        if (start.isEmpty()) {
            return "an empty file, not a zip";
        }
        return OTHER_FORMATS.entrySet().stream()
                .filter(format -> start.startsWith(format.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .or(() -> Optional.of("a tar archive").filter(unused -> start.startsWith("ustar", TAR_MARK_AT)))
                .map(kind -> kind + ", not a zip")
                .orElse("not a zip");
    }

    /** Inflates the entry to check its size and checksum, stopping at the size that the zip claims. */
    private static void requireWhole(ZipFile zip, ZipArchiveEntry entry) throws InvalidPackage, IOException {
        try (CheckedInputStream contents = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
            long size = IOUtils.copyLarge(contents, OutputStream.nullOutputStream(), 0, entry.getSize() + 1);
            if (size > entry.getSize()) {
                throw new InvalidPackage(entry.getName(), "This unpacks to more than the zip says. Zip it again.");
            }
            if (contents.getChecksum().getValue() != entry.getCrc()) {
                throw new InvalidPackage(entry.getName(), "This is damaged in the zip. Zip the package again.");
            }
        }
    }

    /** The paths of the package's files, from its root. */
    public Set<String> paths() {
        return Collections.unmodifiableSet(files.keySet());
    }

    @Override
    public void copyTo(Path folder) throws IOException {
        Files.createDirectories(folder);
        for (Map.Entry<String, ZipArchiveEntry> file : files.entrySet()) {
            FileUtils.copyInputStreamToFile(
                    zip.getInputStream(file.getValue()),
                    folder.resolve(file.getKey()).toFile());
        }
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
