package dev.umpire.text;

import java.io.IOException;
import java.io.InputStream;

/** Drops each run of CRs that ends in an LF. A run is only counted until its end is known, so it may be of any length. */
final class UnixLineEnds extends InputStream {
    private static final int FIRST_BUFFER = 512;
    private static final int LARGEST_BUFFER = 8192;

    private final InputStream source;
    private byte[] buffer = new byte[FIRST_BUFFER];
    private int position;
    private int end;
    private long heldReturns;

    UnixLineEnds(InputStream source) {
        this.source = source;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
        int written = 0;
        while (written < length) {
            boolean more = position < end || refill();
            byte next = more ? buffer[position] : 0;
            if (next == '\r') {
                heldReturns++;
                position++;
            } else if (heldReturns > 0 && next != '\n') {
                heldReturns--;
                target[offset + written++] = '\r';
            } else if (more) {
                heldReturns = 0;
                written += copyUntilReturn(target, offset + written, length - written);
            } else {
                return written == 0 ? -1 : written;
            }
        }
        return written;
    }

    private int copyUntilReturn(byte[] target, int offset, int most) {
        int limit = Math.min(end - position, most);
        int count = 0;
        while (count < limit && buffer[position + count] != '\r') {
            count++;
        }
        System.arraycopy(buffer, position, target, offset, count);
        position += count;
        return count;
    }

    private boolean refill() throws IOException {
        if (end == FIRST_BUFFER && buffer.length == FIRST_BUFFER) {
            buffer = new byte[LARGEST_BUFFER];
        }
        position = 0;
        end = source.readNBytes(buffer, 0, buffer.length);
        return end > 0;
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
