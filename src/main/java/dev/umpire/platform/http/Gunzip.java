package dev.umpire.platform.http;

import dev.umpire.platform.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** Unzips a request's body. What cannot be read is the sender's fault; a failure to write the result stays ours. */
public final class Gunzip extends InputStream {
    private final InputStream zipped;
    private @Nullable InputStream plain;

    public Gunzip(InputStream zipped) {
        this.zipped = zipped;
    }

    @Override
    public int read() {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] target, int offset, int length) {
        try {
            if (plain == null) {
                plain = new GZIPInputStream(zipped);
            }
            return plain.read(target, offset, length);
        } catch (IOException e) {
            throw Refusal.malformed("The body is not gzip data, or is cut short, though Content-Encoding says gzip.");
        }
    }

    @Override
    public void close() throws IOException {
        (plain == null ? zipped : plain).close();
    }
}
