package dev.umpire.problemformat.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.problemformat.Findings;
import dev.umpire.problemformat.InvalidPackage;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.Collections;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.io.FileUtils;

/** A package in its author's folder. */
public final class PackageFolder implements PackageSource {
    private final Path root;
    private final Findings findings;
    private final SortedSet<String> names = new TreeSet<>();
    private long bytes;
    private int folders;

    private PackageFolder(Path root, Findings findings) {
        this.root = root;
        this.findings = findings;
    }

    public static PackageFolder open(Path folder, Findings findings) throws InvalidPackage, IOException {
        PackageFolder opened = new PackageFolder(folder.toRealPath(), findings);
        opened.gather("", new HashSet<>(Set.of(opened.root)));
        return opened;
    }

    private void gather(String folder, Set<Path> parents) throws InvalidPackage, IOException {
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(root.resolve(folder))) {
            for (Path entry : entries) {
                String name = FileNames.join(folder, entry.getFileName().toString());
                if (FileNames.counts(name, findings) && leadsInside(name, entry)) {
                    add(name, entry.toRealPath(), parents);
                }
            }
        }
    }

    private void add(String name, Path real, Set<Path> parents) throws InvalidPackage, IOException {
        if (Files.isRegularFile(real)) {
            names.add(name);
            bytes += Files.size(real);
        } else if (Files.isDirectory(real) && parents.add(real)) {
            folders++;
            gather(name, parents);
            parents.remove(real);
        }
        if (names.size() > MOST_FILES || folders > MOST_FILES || bytes > MOST_BYTES) {
            throw new InvalidPackage(".", FileNames.TOO_LARGE);
        }
    }

    /** A link to the outside is never followed: a package from elsewhere could publish its reader's private files. */
    private boolean leadsInside(String name, Path entry) throws IOException {
        if (Files.exists(entry) && entry.toRealPath().startsWith(root)) {
            return true;
        }
        findings.add(FileNames.linkLeftOut(name, Files.exists(entry) ? "out of the package" : "nowhere"));
        return false;
    }

    /** Whether it has one of the files that only a package has. */
    public boolean isMarked() {
        return !Collections.disjoint(names, FileNames.MARKS_OF_A_PACKAGE);
    }

    /** Changes when a file's name or contents change, and not with dates, permissions or ignored files. */
    public String fingerprint() throws IOException {
        MessageDigest digest = DigestUtils.getSha256Digest();
        for (String name : names) {
            Path file = root.resolve(name);
            digest.update((name + "\0" + Files.size(file) + "\0").getBytes(UTF_8));
            DigestUtils.updateDigest(digest, file);
        }
        return HexFormat.of().formatHex(digest.digest());
    }

    /** Writes the package as a zip, in which files that are executable stay so. */
    public void pack(Path archive) throws IOException {
        try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(archive)) {
            for (String name : names) {
                ZipArchiveEntry entry = new ZipArchiveEntry(name);
                entry.setUnixMode(UnixStat.FILE_FLAG | (Files.isExecutable(root.resolve(name)) ? 0755 : 0644));
                zip.putArchiveEntry(entry);
                Files.copy(root.resolve(name), zip);
                zip.closeArchiveEntry();
            }
        }
    }

    @Override
    public void copyTo(Path folder) throws IOException {
        Files.createDirectories(folder);
        for (String name : names) {
            // Copied as a stream, so that the copy does not inherit permissions.
            FileUtils.copyInputStreamToFile(
                    Files.newInputStream(root.resolve(name)),
                    folder.resolve(name).toFile());
        }
    }

    @Override
    public void close() {}
}
