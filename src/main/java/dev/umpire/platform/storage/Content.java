package dev.umpire.platform.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.persistence.Embeddable;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Stored bytes, as three columns of their owner's table. {@link ContentStore} makes and reads them. */
@Embeddable
public class Content {
    /** The number of bytes before compression. */
    long size;

    /** Null when the bytes are in chunks. They are compressed if there are fewer than {@link #size}. */
    byte @Nullable [] bytes;

    /** Null when the bytes are in the row. */
    @Nullable
    UUID chunks;

    /** Reads the columns of the content {@code name} from a row of plain SQL. */
    public static Content read(ResultSet row, String name) throws SQLException {
        Content content = new Content();
        content.size = row.getLong(name + "_size");
        content.bytes = row.getBytes(name + "_bytes");
        content.chunks = row.getObject(name + "_chunks", UUID.class);
        return content;
    }

    /** Makes a content that exists only in memory. */
    public static Content of(String text) {
        Content content = new Content();
        content.bytes = text.getBytes(UTF_8);
        content.size = content.bytes.length;
        return content;
    }

    public long size() {
        return size;
    }

    /** The value of its column {@code _bytes}. Null when the bytes are in chunks. */
    public byte @Nullable [] bytesInRow() {
        return bytes;
    }

    /** The value of its column {@code _chunks}. Null when the bytes are in the row. */
    public @Nullable UUID chunks() {
        return chunks;
    }

    /** If so, reading it takes no database. */
    public boolean isInRow() {
        return bytes != null;
    }
}
