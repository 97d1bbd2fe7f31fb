package dev.umpire.problemformat.archive;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.util.concurrent.Semaphore;

/**
 * Bounds what is read while a zip is opened: its whole list of entries is kept in memory, however long that is. Only
 * one zip with a long list is open at a time, and the others wait.
 */
final class MeteredChannel implements SeekableByteChannel {
    /** The most bytes that the list of entries may have. On the heap it takes up to seven times as much. */
    private static final long LONGEST_LIST = 12 << 20;

    private static final long LONG_LIST = 1 << 20;
    private static final Semaphore ROOM_FOR_A_LONG_LIST = new Semaphore(1, true);

    private final SeekableByteChannel file;

    /** The list is read a few bytes at a time, which unbuffered takes several system calls for each entry. */
    private final ByteBuffer ahead = ByteBuffer.allocate(8192).limit(0);

    private boolean metering = true;
    private boolean hasRoom;
    private long metered;

    MeteredChannel(SeekableByteChannel file) {
        this.file = file;
    }

    void stopMetering() throws IOException {
        position(position());
        metering = false;
    }

    boolean isOverdrawn() {
        return metered > LONGEST_LIST;
    }

    @Override
    public int read(ByteBuffer target) throws IOException {
        if (!metering) {
            return file.read(target);
        }
        if (!ahead.hasRemaining()) {
            int read = file.read(ahead.clear());
            ahead.flip();
            if (read < 0) {
                return read;
            }
        }
        int count = Math.min(target.remaining(), ahead.remaining());
        meter(count);
        target.put(ahead.array(), ahead.position(), count);
        ahead.position(ahead.position() + count);
        return count;
    }

    private void meter(int bytes) throws IOException {
        metered += bytes;
        if (isOverdrawn()) {
            throw new IOException("The list of entries is too long");
        }
        if (metered > LONG_LIST && !hasRoom) {
            ROOM_FOR_A_LONG_LIST.acquireUninterruptibly();
            hasRoom = true;
        }
    }

    @Override
    public int write(ByteBuffer source) throws IOException {
        return file.write(source);
    }

    @Override
    public long position() throws IOException {
        return file.position() - ahead.remaining();
    }

    @Override
    public SeekableByteChannel position(long position) throws IOException {
        ahead.limit(0);
        file.position(position);
        return this;
    }

    @Override
    public long size() throws IOException {
        return file.size();
    }

    @Override
    public SeekableByteChannel truncate(long size) throws IOException {
        file.truncate(size);
        return this;
    }

    @Override
    public boolean isOpen() {
        return file.isOpen();
    }

    @Override
    public void close() throws IOException {
        if (hasRoom) {
            hasRoom = false;
            ROOM_FOR_A_LONG_LIST.release();
        }
        file.close();
    }
}
