package dev.umpire.platform.postgres;

import static java.util.Objects.requireNonNull;

import dev.umpire.platform.CannotStart;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.net.URL;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.compressors.xz.XZCompressorInputStream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.SystemUtils;

/** The PostgreSQL that the build puts among the server's jars, for machines that have none. */
final class BundledBinaries {
    static final int VERSION = 17;

    private BundledBinaries() {}

    /** Unpacks the archive under {@code home} unless that was done before, and gives its bin folder. */
    static Path unpack(Path home) throws IOException {
        URL archive = Thread.currentThread().getContextClassLoader().getResource(archiveName());
        if (archive == null) {
            throw new CannotStart(
                    "No PostgreSQL is installed, and this build of Umpire brings none for " + SystemUtils.OS_NAME
                            + " on " + SystemUtils.OS_ARCH + ". Install PostgreSQL, or set UMPIRE_DB_URL.");
        }
        // The size tells minor versions apart, so that an upgrade of Umpire brings their fixes.
        Path folder = home.resolve(VERSION + "-" + archive.openConnection().getContentLengthLong());
        if (!Files.isDirectory(folder)) {
            Path partial = home.resolve("partial");
            FileUtils.deleteDirectory(partial.toFile());
            extract(archive, partial);
            openToAll(home);
            Files.move(partial, folder, StandardCopyOption.ATOMIC_MOVE);
        }
        return folder.resolve("bin");
    }

    private static String archiveName() {
        String system = SystemUtils.IS_OS_WINDOWS ? "windows" : SystemUtils.IS_OS_MAC ? "darwin" : "linux";
        boolean arm = SystemUtils.OS_ARCH.equals("aarch64") && !SystemUtils.IS_OS_WINDOWS;
        return "postgres-" + system + (arm ? "-arm_64" : "-x86_64") + ".txz";
    }

    private static void extract(URL archive, Path folder) throws IOException {
        try (TarArchiveInputStream tar =
                new TarArchiveInputStream(new XZCompressorInputStream(new BufferedInputStream(archive.openStream())))) {
            for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                Path file = entry.resolveIn(folder);
                Files.createDirectories(entry.isDirectory() ? file : requireNonNull(file.getParent()));
                if (entry.isSymbolicLink()) {
                    Files.createSymbolicLink(file, Path.of(entry.getLinkName()));
                } else if (!entry.isDirectory()) {
                    try (FileChannel out =
                            FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                        tar.transferTo(Channels.newOutputStream(out));
                        out.force(false);
                    }
                }
            }
        }
    }

    /** Whatever our umask is, the cluster's user must be able to run these. */
    private static void openToAll(Path home) throws IOException {
        if (!SystemUtils.IS_OS_WINDOWS) {
            try (Stream<Path> all = Files.walk(home)) {
                for (Path path : all.filter(path -> !Files.isSymbolicLink(path)).toList()) {
                    Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwxr-xr-x"));
                }
            }
        }
    }
}
