package dev.umpire.run.process;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;

/** Detects a full disk during a run. A program whose writes fail may crash, or exit with half its output. */
public final class DiskWatch {
    /** A file system refuses writes a little before its last block is gone. */
    private static final long LEAST_ROOM_BYTES = 1 << 20;

    /** Shared by all runs, because the one that filled the disk may clean up before another checks. */
    private static final AtomicLong TIMES_SEEN_FULL = new AtomicLong();

    private final File folder;
    private final long timesBefore = TIMES_SEEN_FULL.get();

    public DiskWatch(Path folder) {
        this.folder = folder.toFile();
    }

    /** Checks now, and says whether any run has seen the disk full since this object was created. */
    public boolean hasBeenFull() {
        // A file system that does not report its size also reports no free space.
        if (folder.getUsableSpace() < LEAST_ROOM_BYTES && folder.getTotalSpace() > 0) {
            TIMES_SEEN_FULL.incrementAndGet();
        }
        return TIMES_SEEN_FULL.get() != timesBefore;
    }

    /** Call this at every poll, and once more after the run has ended but before its files are deleted. */
    public void requireRoom() throws IOException {
        if (hasBeenFull()) {
            throw new IOException("The disk is full at " + folder + ", so no run can be trusted");
        }
    }
}
