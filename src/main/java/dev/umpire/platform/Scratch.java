package dev.umpire.platform;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.file.PathUtils;

/** A folder for one piece of work, deleted on close. */
public record Scratch(Path folder) implements AutoCloseable {
    public static Scratch in(DataFolder data) throws IOException {
        return new Scratch(Files.createTempDirectory(data.scratch(), "work"));
    }

    @Override
    public void close() {
        try {
            delete(folder);
        } catch (IOException leftForLater) {
            // The next start deletes it.
        }
    }

    /** {@code FileUtils} opens each file that it deletes, and so would wait for ever at a sandbox's named pipe. */
    static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            PathUtils.deleteDirectory(folder);
        }
    }
}
