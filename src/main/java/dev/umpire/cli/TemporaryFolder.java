package dev.umpire.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;

/** A folder that only we can enter, and that goes when the command ends, also by Ctrl-C. */
final class TemporaryFolder {
    private TemporaryFolder() {}

    static Path create() throws IOException {
        Path folder = Files.createTempDirectory("umpire");
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
            // Other threads may still be making files.
            for (int tries = 0; tries < 5 && Files.exists(folder); tries++) {
                FileUtils.deleteQuietly(folder.toFile());
            }
        }));
        return folder;
    }
}
