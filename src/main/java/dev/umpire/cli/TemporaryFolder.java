package dev.umpire.cli;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.run.Folders;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** A folder that only we can enter, and that goes when the command ends, also by Ctrl-C. */
public final class TemporaryFolder {
    private static final CountDownLatch REMOVAL = new CountDownLatch(1);

    private TemporaryFolder() {}

    /** Whether the folder has been removed, which means that the command is being stopped. */
    static boolean isRemoved() {
        return REMOVAL.getCount() == 0;
    }

    public static boolean isRemovedWithin(long millis) throws InterruptedException {
        return REMOVAL.await(millis, TimeUnit.MILLISECONDS);
    }

    public static Path create() throws IOException {
        Path folder = Files.createTempDirectory("umpire");
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            REMOVAL.countDown();
            ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
            removeIfFlat(folder.toFile());
            // Other threads may still be making files.
            for (int tries = 0; tries < 5 && Files.exists(folder); tries++) {
                Folders.discard(folder);
            }
        }));
        return folder;
    }

    /** Removes a folder without subfolders, which spares a short command the loading of Commons IO. */
    private static void removeIfFlat(File folder) {
        for (File file : requireNonNullElse(folder.listFiles(), new File[0])) {
            file.delete();
        }
        folder.delete();
    }
}
