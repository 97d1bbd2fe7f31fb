package dev.umpire.platform;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;

/** A folder for one piece of work, deleted on close. */
public record Scratch(Path folder) implements AutoCloseable {
    public static Scratch in(DataFolder data) throws IOException {
        return new Scratch(Files.createTempDirectory(data.scratch(), "work"));
    }

    @Override
    public void close() {
        FileUtils.deleteQuietly(folder.toFile());
    }
}
