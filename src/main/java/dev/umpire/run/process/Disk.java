package dev.umpire.run.process;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;

/** Watches the disk during a run. A program whose writes fail may crash, or end well with half its output. */
public final class Disk {
    /** A file system refuses writes a little before its last block is gone. */
    private static final long LEAST_ROOM_BYTES = 1 << 20;

    /** By all runs: the one that filled the disk may have cleaned up before another takes its next look. */
    private static final AtomicLong TIMES_SEEN_FULL = new AtomicLong();

    private final File folder;
    private final long timesBefore = TIMES_SEEN_FULL.get();

    /** The watch begins now. */
    public Disk(Path folder) {
        this.folder = folder.toFile();
    }

    /** Takes a look. */
    public boolean hasBeenFull() {
        // One that does not tell its size has no room by its own account.
        if (folder.getUsableSpace() < LEAST_ROOM_BYTES && folder.getTotalSpace() > 0) {
            TIMES_SEEN_FULL.incrementAndGet();
        }
        return TIMES_SEEN_FULL.get() != timesBefore;
    }

    /** Call it often, and last when the run has ended and its files are still there. */
    public void requireRoom() throws IOException {
        if (hasBeenFull()) {
            throw new IOException("The disk is full at " + folder + ", so no run can be trusted");
        }
    }
}
