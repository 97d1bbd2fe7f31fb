package dev.umpire.platform.storage;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Reads a content one slice at a time. */
final class SliceStream extends InputStream {
    private final ContentStore contents;
    private final Content content;
    private InputStream slice = InputStream.nullInputStream();
    private long fetched;

    SliceStream(ContentStore contents, Content content) {
        this.contents = contents;
        this.content = content;
    }

    @Override
    public int read() throws IOException {
        return current().read();
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
        return current().read(target, offset, length);
    }

    private InputStream current() throws IOException {
        if (slice.available() == 0 && fetched < content.size) {
            byte[] bytes = contents.slice(content, fetched);
            fetched += bytes.length;
            slice = new ByteArrayInputStream(bytes);
        }
        return slice;
    }
}
