package dev.umpire.problemformat;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.apache.commons.codec.digest.DigestUtils;

/** Moves a package between a folder and a zip. */
public final class PackageArchive {
    private static final int MOST_FILES = 50_000;
    private static final long MOST_BYTES = 2L << 30;

    private PackageArchive() {}

    /** Changes when a file's name or contents change, and not with dates, permissions or ignored files. */
    public static String fingerprint(Path folder) throws InvalidPackage, IOException {
        MessageDigest digest = DigestUtils.getSha256Digest();
        for (String name : names(folder)) {
            Path file = folder.resolve(name);
            digest.update((name + "\0" + Files.size(file) + "\0").getBytes(UTF_8));
            Files.copy(file, new DigestOutputStream(OutputStream.nullOutputStream(), digest));
        }
        return HexFormat.of().formatHex(digest.digest());
    }

    /** Writes the zip, and closes {@code target}. A link inside the package becomes a copy. */
    public static void pack(Path folder, OutputStream target) throws InvalidPackage, IOException {
        try (ZipOutputStream zip = new ZipOutputStream(target)) {
            for (String name : names(folder)) {
                zip.putNextEntry(new ZipEntry(name));
                Files.copy(folder.resolve(name), zip);
            }
        }
    }

    /** Unpacks what {@link #pack} wrote, and closes {@code source}. */
    public static void unpack(InputStream source, Path folder) throws IOException {
        Path root = folder.toAbsolutePath().normalize();
        try (ZipInputStream zip = new ZipInputStream(source)) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                Path file = root.resolve(entry.getName()).normalize();
                if (!file.startsWith(root)) {
                    throw new ZipException("The entry " + entry.getName() + " leads out of the package.");
                }
                Files.createDirectories(requireNonNull(file.getParent()));
                Files.copy(zip, file);
            }
        }
    }

    private static List<String> names(Path folder) throws InvalidPackage, IOException {
        Path root = folder.toRealPath();
        List<Path> files;
        try (Stream<Path> all = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
            files = all.filter(Files::isRegularFile)
                    .map(root::relativize)
                    .filter(PackageArchive::isMeaningful)
                    .limit(MOST_FILES + 1)
                    .toList();
        } catch (UncheckedIOException e) {
            throw requireNonNull(e.getCause());
        }
        List<String> names = new ArrayList<>();
        long bytes = 0;
        for (Path file : files) {
            String name = file.toString().replace(File.separatorChar, '/');
            if (!root.resolve(file).toRealPath().startsWith(root)) {
                throw new InvalidPackage(List.of(new Finding(name, "This link leads out of the package.")));
            }
            bytes += Files.size(root.resolve(file));
            names.add(name);
        }
        if (names.size() > MOST_FILES || bytes > MOST_BYTES) {
            throw new InvalidPackage(List.of(new Finding(".", "A package may hold 2 GiB in 50,000 files.")));
        }
        return names.stream().sorted().toList();
    }

    private static boolean isMeaningful(Path relative) {
        return IntStream.range(0, relative.getNameCount())
                .mapToObj(relative::getName)
                .allMatch(PackageFiles::isMeaningful);
    }
}
