package dev.umpire.platform.storage;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.InflaterInputStream;

/** Reads the first {@code length} bytes of many contents in one query. */
public record ContentHead(int length) {
    /**
     * Returns SQL for a value that {@link #decode} takes: a byte that says whether the content is compressed, and then
     * enough of what is stored. Compression spends at most 15 bits on a byte, after a header.
     *
     * @param name the prefix of the content's columns, such as {@code c.answer}
     */
    public String sql(String name) {
        return """
                (select case when length(bytes) < size then bytea '\\x01' || substring(bytes for 2 * %2$d + 1024)
                             else bytea '\\x00' || substring(bytes for %2$d) end
                 from (select %1$s_bytes as bytes, %1$s_size as size where %1$s_chunks is null
                       union all select bytes, size from chunks where content = %1$s_chunks and start = 0) block)""".formatted(name, length);
    }

    public byte[] decode(byte[] selected) throws IOException {
        InputStream stored = new ByteArrayInputStream(selected);
        try (InputStream head = stored.read() == 0 ? stored : new InflaterInputStream(stored)) {
            return head.readNBytes(length);
        }
    }
}
