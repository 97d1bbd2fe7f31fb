package dev.umpire.platform.storage;

import dev.umpire.platform.Queries;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import jakarta.transaction.Transactional.TxType;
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

    /** Chunks of earlier releases have up to 1 MiB, and are read in slices of this size. */
    private static final int CHUNK_BYTES = 128 << 10;

    private static final String SLICE = """
            select size, start, case when size is null then substring(bytes from (? - start + 1)::integer for %d)
                                     else bytes end
            from chunks where content = ? and start <= ? order by start desc limit 1""".formatted(CHUNK_BYTES);

    private final DataSource database;

    ContentStore(DataSource database) {
        this.database = database;
    }

    /**
     * Stores and closes {@code source}. A content too large for its owner's row needs the transaction that stores the
     * owner, and takes a while, so store it before locking anything.
     */
    public Content store(InputStream source) throws IOException {
        try (source) {
            Content content = new Content();
            byte[] start = source.readNBytes(CHUNK_BYTES);
            if (start.length <= MOST_BYTES_IN_ROW) {
                content.bytes = Compression.compress(start);
                content.size = start.length;
            } else {
                UUID id = UUID.randomUUID();
                content.chunks = id;
                content.size = writeChunks(id, start, source);
            }
            return content;
        }
    }

    @Transactional(TxType.MANDATORY)
    long writeChunks(UUID id, byte[] first, InputStream rest) throws IOException {
        try (Connection connection = database.getConnection();
                PreparedStatement insert = connection.prepareStatement(
                        "insert into chunks (content, start, size, bytes) values (?, ?, ?, ?)")) {
            long size = 0;
            for (byte[] chunk = first; chunk.length > 0; chunk = rest.readNBytes(CHUNK_BYTES)) {
                insert.setObject(1, id);
                insert.setLong(2, size);
                insert.setInt(3, chunk.length);
                insert.setBytes(4, Compression.compress(chunk));
                insert.executeUpdate();
                size += chunk.length;
            }
            return size;
        } catch (SQLException e) {
            throw new IOException(e);
        }
    }

    /** Opens a stream that borrows a connection for each chunk, and holds none in between. */
    public InputStream open(Content content) {
        return new SliceStream(this, content);
    }

    /** Reads up to 128 KiB from an offset, and at least one byte unless the content is empty. */
    public byte[] slice(Content content, long from) throws IOException {
        byte[] bytes = content.bytes;
        if (bytes != null) {
            return restore(bytes, (int) content.size, from);
        }
        int size = 0;
        long offset = 0;
        byte[] stored = {};
        try (Connection connection = database.getConnection();
                PreparedStatement select = connection.prepareStatement(SLICE)) {
            select.setLong(1, from);
            select.setObject(2, content.chunks);
            select.setLong(3, from);
            try (ResultSet row = select.executeQuery()) {
                if (row.next()) {
                    size = row.getInt(1);
                    offset = row.wasNull() ? 0 : from - row.getLong(2);
                    stored = row.getBytes(3);
                }
            }
        } catch (SQLException e) {
            throw new IOException(e);
        }
        byte[] slice = restore(stored, size, offset);
        // Ending the content here would make a damaged answer look like a student's mistake.
        if (slice.length == 0) {
            throw new IOException("Content " + content.chunks + " has no byte " + from);
        }
        return slice;
    }

    private static byte[] restore(byte[] stored, int size, long offset) throws IOException {
        byte[] block = Compression.restore(stored, size);
        return offset == 0 ? block : Arrays.copyOfRange(block, (int) Math.min(offset, block.length), block.length);
    }

    /** Deletes the chunks of a content whose owner is being deleted. */
    public void delete(Content content) {
        if (content.chunks != null) {
            Queries.update("delete from chunks where content = ?1", content.chunks);
        }
    }

    /** Deletes the chunks of many contents. The query selects their columns {@code _chunks}, given the id as {@code ?1}. */
    public void deleteAll(String query, long id) {
        Queries.update("delete from chunks where content = any (array(" + query + "))", id);
    }
}
