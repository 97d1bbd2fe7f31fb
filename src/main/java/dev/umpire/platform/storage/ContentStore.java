package dev.umpire.platform.storage;

import static java.util.Objects.requireNonNull;

import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.inject.Singleton;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.UUID;
import javax.sql.DataSource;

/** Writes and reads {@link Content}. */
@Singleton
public final class ContentStore {
    public static final int MOST_BYTES_IN_ROW = 64 << 10;

    private static final int CHUNK_BYTES = 1 << 20;

    private final DataSource database;

    ContentStore(DataSource database) {
        this.database = database;
    }

    /** Stores and closes {@code source}. Call it in the transaction that stores the owner, before locking anything. */
    public Content store(InputStream source) throws IOException {
        try (source) {
            Content content = new Content();
            byte[] start = source.readNBytes(MOST_BYTES_IN_ROW + 1);
            if (start.length <= MOST_BYTES_IN_ROW) {
                content.bytes = start;
                content.size = start.length;
            } else {
                UUID id = UUID.randomUUID();
                content.chunks = id;
                content.size = writeChunks(id, start, source);
            }
            return content;
        }
    }

    private long writeChunks(UUID id, byte[] first, InputStream rest) throws IOException {
        try (Connection connection = database.getConnection();
                PreparedStatement insert =
                        connection.prepareStatement("insert into chunks (content, start, bytes) values (?, ?, ?)")) {
            long size = 0;
            for (byte[] chunk = first; chunk.length > 0; chunk = rest.readNBytes(CHUNK_BYTES)) {
                insert.setObject(1, id);
                insert.setLong(2, size);
                insert.setBytes(3, chunk);
                insert.executeUpdate();
                size += chunk.length;
            }
            return size;
        } catch (SQLException e) {
            throw new IOException(e);
        }
    }

    /** The stream borrows a connection for each chunk, and holds none in between. */
    public InputStream open(Content content) {
        byte[] bytes = content.bytes;
        return bytes != null
                ? new ByteArrayInputStream(bytes)
                : new ChunkStream(database, requireNonNull(content.chunks), content.size);
    }

    /** Up to 128 KiB from an offset, and at least a byte unless the content is empty. */
    public byte[] slice(Content content, long from) throws IOException {
        byte[] bytes = content.bytes;
        if (bytes != null) {
            return Arrays.copyOfRange(bytes, (int) from, bytes.length);
        }
        try (Connection connection = database.getConnection();
                PreparedStatement select = connection.prepareStatement("""
                        select substring(bytes from (? - start + 1)::integer for 131072) from chunks
                        where content = ? and start <= ? order by start desc limit 1""")) {
            select.setLong(1, from);
            select.setObject(2, content.chunks);
            select.setLong(3, from);
            try (ResultSet row = select.executeQuery()) {
                byte[] slice = row.next() ? row.getBytes(1) : new byte[0];
                if (slice.length == 0) {
                    throw new IOException("Content " + content.chunks + " has no byte " + from);
                }
                return slice;
            }
        } catch (SQLException e) {
            throw new IOException(e);
        }
    }

    /** Call it in the transaction that deletes the owner. */
    public void delete(Content content) {
        if (content.chunks != null) {
            Panache.getEntityManager()
                    .createNativeQuery("delete from chunks where content = ?1")
                    .setParameter(1, content.chunks)
                    .executeUpdate();
        }
    }
}
