package dev.umpire.platform.storage;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.UUID;
import javax.sql.DataSource;

/** Reads a large content, one chunk at a time. */
final class ChunkStream extends InputStream {
    private final DataSource database;
    private final UUID content;
    private final long size;
    private InputStream chunk = InputStream.nullInputStream();
    private long fetched;

    ChunkStream(DataSource database, UUID content, long size) {
        this.database = database;
        this.content = content;
        this.size = size;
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
        if (chunk.available() == 0 && fetched < size) {
            byte[] bytes = fetch();
            fetched += bytes.length;
            chunk = new ByteArrayInputStream(bytes);
        }
        return chunk;
    }

    private byte[] fetch() throws IOException {
        try (Connection connection = database.getConnection();
                PreparedStatement select =
                        connection.prepareStatement("select bytes from chunks where content = ? and start = ?")) {
            select.setObject(1, content);
            select.setLong(2, fetched);
            try (ResultSet row = select.executeQuery()) {
                // Ending the stream here would make a damaged answer look like a student's mistake.
                if (!row.next()) {
                    throw new IOException("Content " + content + " has no chunk at byte " + fetched);
                }
                return row.getBytes(1);
            }
        } catch (SQLException e) {
            throw new IOException(e);
        }
    }
}
