package dev.umpire.run.process;

import static java.util.Objects.requireNonNull;

import dev.umpire.run.Limits;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.apache.commons.io.FileUtils;

/**
 * Unpacks a run's writable folder from the sandbox. The program controls the archive, so only plain files are taken: a
 * link in place of a message would make us read any file on the server.
 */
public final class ResultArchive {
    private static final int MOST_FILES = 10_000;

    private ResultArchive() {}

    /** Replaces what {@code folder} holds. False when the archive is damaged or too large, which is the program's doing. */
    public static boolean unpack(Path archive, Path folder) throws IOException {
        if (Files.size(archive) == 0) {
            return true;
        }
        if (!isSound(archive, folder)) {
            return false;
        }
        FileUtils.cleanDirectory(folder.toFile());
        try (TarArchiveInputStream tar = open(archive)) {
            for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                if (isPlainFile(entry)) {
                    Path file = folder.resolve(entry.getName()).normalize();
                    Files.createDirectories(requireNonNull(file.getParent()));
                    Files.copy(tar, file, StandardCopyOption.REPLACE_EXISTING);
                    file.toFile().setExecutable((entry.getMode() & 0100) != 0);
                    // Python takes a compiled file only if its source still has the time that was noted in it.
                    Files.setLastModifiedTime(file, entry.getLastModifiedTime());
                }
            }
        }
        return true;
    }

    private static boolean isSound(Path archive, Path folder) {
        long bytes = 0;
        int files = 0;
        try (TarArchiveInputStream tar = open(archive)) {
            for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                Path file = folder.resolve(entry.getName()).normalize();
                bytes += Math.min(entry.getRealSize(), Limits.DISK_BYTES + 1);
                boolean inside = file.startsWith(folder) && !(isPlainFile(entry) && file.equals(folder));
                if (!inside || bytes > Limits.DISK_BYTES || ++files > MOST_FILES) {
                    return false;
                }
            }
            return true;
        } catch (IOException | IllegalArgumentException damaged) {
            return false;
        }
    }

    private static boolean isPlainFile(TarArchiveEntry entry) {
        return entry.getLinkFlag() == TarConstants.LF_NORMAL && !entry.isDirectory();
    }

    private static TarArchiveInputStream open(Path archive) throws IOException {
        return new TarArchiveInputStream(new BufferedInputStream(Files.newInputStream(archive)), "UTF-8");
    }
}
