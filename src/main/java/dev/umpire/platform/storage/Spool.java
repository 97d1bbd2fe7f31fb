package dev.umpire.platform.storage;

import dev.umpire.platform.DataFolder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.output.DeferredFileOutputStream;

/** Bytes that are written once and then read at will: in memory while few, else in a scratch file, deleted on close. */
public final class Spool implements AutoCloseable {
    /** A spool of up to this size never touches the disk. */
    public static final int MEMORY_BYTES = 128 << 10;

    private final DeferredFileOutputStream target;

    public Spool(DataFolder data) {
        this.target = DeferredFileOutputStream.builder()
                .setThreshold(MEMORY_BYTES)
                .setBufferSize(256)
                .setDirectory(data.scratch())
                .setPrefix("spool")
                .get();
    }

    public synchronized void append(byte[] bytes) throws IOException {
        target.write(bytes);
    }

    /** Appends {@code source}, but stops one byte past {@code limit}; tells whether it stayed within it. */
    public synchronized boolean fill(InputStream source, long limit) throws IOException {
        return IOUtils.copyLarge(source, target, 0, limit + 1) <= limit;
    }

    public synchronized long size() {
        return target.getByteCount();
    }

    /** Finishes writing, and opens the bytes for reading. */
    public synchronized InputStream open() throws IOException {
        target.close();
        return target.toInputStream();
    }

    /** Finishes writing, and opens the bytes for reading in any order. */
    public synchronized SeekableByteChannel channel() throws IOException {
        target.close();
        return target.isInMemory()
                ? new SeekableInMemoryByteChannel(target.getData())
                : Files.newByteChannel(target.getPath());
    }

    /** Reads everything into memory, so use it only for a spool that is known to be small. */
    public byte[] readAll() throws IOException {
        try (InputStream bytes = open()) {
            return bytes.readNBytes((int) size());
        }
    }

    @Override
    public synchronized void close() {
        IOUtils.closeQuietly(target);
        FileUtils.deleteQuietly(target.getFile());
    }
}
