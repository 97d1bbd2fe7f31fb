package dev.umpire.problemformat.archive;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.problemformat.Findings;
import dev.umpire.problemformat.InvalidPackage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;

/** A package in a zip. Opening it writes nothing, and refuses whatever would be unsafe to unpack. */
public final class PackageZip implements PackageSource {
    private final ZipReader zip;
    private final SortedMap<String, ZipArchiveEntry> files;

    private PackageZip(ZipReader zip, SortedMap<String, ZipArchiveEntry> files) {
        this.zip = zip;
        this.files = files;
    }

    public static PackageZip open(Path file, Findings findings) throws InvalidPackage, IOException {
        if (Files.size(file) > MOST_ZIP_BYTES) {
            throw new InvalidPackage(".", "A zipped package may have 512 MiB. Leave some files out.");
        }
        try {
            return checked(ZipReader.open(Files.newByteChannel(file), "package", FileNames.TOO_LARGE), findings);
        } catch (BadZip bad) {
            throw new InvalidPackage(requireNonNullElse(bad.path(), "."), bad.sentence());
        }
    }

    private static PackageZip checked(ZipReader zip, Findings findings) throws InvalidPackage, IOException {
        try {
            SortedMap<String, ZipArchiveEntry> files = new ZipTree(zip, findings).packageFiles();
            for (ZipArchiveEntry entry : new LinkedHashSet<>(files.values())) {
                try (InputStream contents = zip.read(entry)) {
                    IOUtils.consume(contents);
                }
            }
            return new PackageZip(zip, files);
        } catch (InvalidPackage | IOException | RuntimeException e) {
            zip.close();
            throw e;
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
                    zip.read(file.getValue()), folder.resolve(file.getKey()).toFile());
        }
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
