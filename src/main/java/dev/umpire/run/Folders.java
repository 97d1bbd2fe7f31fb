package dev.umpire.run;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Operations on whole folders. */
public final class Folders {
    private Folders() {}

    /** The regular files at or under {@code path}, sorted. */
    public static List<Path> files(Path path) throws IOException {
        try (Stream<Path> all = Files.walk(path)) {
            return all.filter(Files::isRegularFile).sorted().toList();
        }
    }

    /** Forces every file to disk. Call it before marking a folder finished, or a power cut may leave empty files. */
    static void sync(Path folder) throws IOException {
        for (Path file : files(folder)) {
            StandardOpenOption mode = Files.isWritable(file) ? StandardOpenOption.WRITE : StandardOpenOption.READ;
            try (FileChannel channel = FileChannel.open(file, mode)) {
                channel.force(true);
            }
        }
    }

    /** For the sandbox's user. It is safe because every run's files lie under a folder that only we can enter. */
    static void makeReadableByAll(Path path) throws IOException {
        try (Stream<Path> all = Files.walk(path)) {
            for (Path file : all.toList()) {
                Set<PosixFilePermission> permissions = Files.getPosixFilePermissions(file);
                boolean changed = permissions.add(PosixFilePermission.OTHERS_READ);
                if (permissions.contains(PosixFilePermission.OWNER_EXECUTE)) {
                    changed |= permissions.add(PosixFilePermission.OTHERS_EXECUTE);
                }
                if (changed) {
                    Files.setPosixFilePermissions(file, permissions);
                }
            }
        }
    }

    /** Makes an empty file that the sandbox's user can open again, as a program does with /dev/stderr. */
    static File openToAll(Path file) throws IOException {
        Files.deleteIfExists(file);
        File made = Files.createFile(file).toFile();
        made.setWritable(true, false);
        return made;
    }
}
