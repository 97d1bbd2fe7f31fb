package dev.umpire.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.umpire.run.sandbox.Runner;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.lang3.SystemUtils;

/** Operations on whole folders. */
public final class Folders {
    private Folders() {}

    /** The regular files at or under {@code path}, sorted. */
    public static List<Path> files(Path path) throws IOException {
        try (Stream<Path> all = Files.walk(path)) {
            return all.filter(Files::isRegularFile).sorted().toList();
        }
    }

    /**
     * Deletes a folder in which programs have run, as far as it can. {@code FileUtils} opens each file that it deletes,
     * and so would wait for ever at a sandbox's named pipe.
     */
    public static void discard(Path folder) {
        try {
            PathUtils.deleteDirectory(folder);
        } catch (IOException leftForLater) {
            // It lies in a scratch folder, which is deleted in its turn.
        }
    }

    /** Creates a cache folder and its parents, deleting any file that is in the way. */
    public static Path make(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            make(requireNonNull(folder.toAbsolutePath().getParent()));
            // Another thread may have created the folder meanwhile.
            if (Files.isRegularFile(folder)) {
                Files.deleteIfExists(folder);
            }
        }
        return Files.createDirectories(folder);
    }

    /**
     * Call this between writing a program's files and starting it. Linux refuses to execute a file that is open for
     * writing, and a process that another thread has just forked still holds all our descriptors. So the files are
     * replaced by copies that this process never opened. A folder with no executable file needs none.
     */
    public static void makeStartable(Path folder) throws IOException, InterruptedException {
        if (!SystemUtils.IS_OS_LINUX
                || !Files.isExecutable(Runner.SHELL)
                || files(folder).stream().noneMatch(Files::isExecutable)) {
            return;
        }
        Path copy = folder.resolveSibling("copy-" + UUID.randomUUID());
        Process copying = new ProcessBuilder(
                        Runner.SHELL.toString(),
                        "-c",
                        "trap '' INT TERM HUP; PATH=$PATH:/bin; exec cp -Rp -- \"$0\" \"$1\"",
                        folder.toString(),
                        copy.toString())
                .redirectErrorStream(true)
                .start();
        String complaint = new String(copying.getInputStream().readAllBytes(), UTF_8);
        if (copying.waitFor() != 0) {
            FileUtils.deleteQuietly(copy.toFile());
            throw new IOException("Could not copy " + folder + ": " + complaint.strip());
        }
        FileUtils.deleteDirectory(folder.toFile());
        Files.move(copy, folder);
    }

    /** Forces every file to disk. Call it before marking a folder finished, or a power cut may leave empty files. */
    public static void sync(Path folder) throws IOException {
        for (Path file : files(folder)) {
            // Only Windows needs it open for writing, which elsewhere would keep a program from starting.
            StandardOpenOption mode = SystemUtils.IS_OS_WINDOWS && Files.isWritable(file)
                    ? StandardOpenOption.WRITE
                    : StandardOpenOption.READ;
            try (FileChannel channel = FileChannel.open(file, mode)) {
                channel.force(true);
            }
        }
    }

    /** Lets the sandbox's user read the files. This is safe because only we can enter the folder above them. */
    public static void makeReadableByAll(Path path) throws IOException {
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
    public static File openToAll(Path file) throws IOException {
        Files.deleteIfExists(file);
        File made = Files.createFile(file).toFile();
        made.setWritable(true, false);
        return made;
    }
}
