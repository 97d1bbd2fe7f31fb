package dev.umpire.problemformat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;

/** Bounds what is read while a zip is opened: its whole list of entries is kept in memory, however long that is. */
final class MeteredChannel implements SeekableByteChannel {
    private final SeekableByteChannel file;
    private long allowance = 12 << 20;

    MeteredChannel(SeekableByteChannel file) {
        this.file = file;
    }

    void stopMetering() {
        allowance = Long.MAX_VALUE;
    }

    boolean isOverdrawn() {
        return allowance < 0;
    }

    @Override
    public int read(ByteBuffer target) throws IOException {
        allowance -= target.remaining();
        if (isOverdrawn()) {
            throw new IOException("The list of entries is too long");
        }
        return file.read(target);
    }

    @Override
    public int write(ByteBuffer source) throws IOException {
        return file.write(source);
    }

    @Override
    public long position() throws IOException {
        return file.position();
    }

    @Override
    public SeekableByteChannel position(long position) throws IOException {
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
        file.close();
    }
}
