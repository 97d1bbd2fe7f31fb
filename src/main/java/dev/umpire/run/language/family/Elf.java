package dev.umpire.run.language.family;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads the headers of a 64-bit, little-endian Linux executable. */
final class Elf {
    /** The magic number, the class and the byte order. */
    private static final ByteBuffer START =
            ByteBuffer.wrap(new byte[] {0x7F, 'E', 'L', 'F', 2, 1}).asReadOnlyBuffer();

    private static final int HEADERS_BYTES = 4096;
    private static final int SEGMENTS_AT = 32;
    private static final int SEGMENT_COUNT_AT = 56;
    private static final int SEGMENT_BYTES = 56;
    private static final int MEMORY_SIZE_AT = 40;
    private static final int LOADED = 1;

    private Elf() {}

    /** The memory that is reserved to load it, with its global variables. 0 for any other kind of file. */
    static long loadedBytes(Path executable) throws IOException {
        try (InputStream bytes = Files.newInputStream(executable)) {
            ByteBuffer headers =
                    ByteBuffer.wrap(bytes.readNBytes(HEADERS_BYTES)).order(ByteOrder.LITTLE_ENDIAN);
            if (!headers.slice(0, START.capacity()).equals(START)) {
                return 0;
            }
            long total = 0;
            for (int i = 0; i < headers.getShort(SEGMENT_COUNT_AT); i++) {
                int segment = headers.getInt(SEGMENTS_AT) + i * SEGMENT_BYTES;
                total += headers.getInt(segment) == LOADED ? headers.getLong(segment + MEMORY_SIZE_AT) : 0;
            }
            return total;
        } catch (IndexOutOfBoundsException damaged) {
            return 0;
        }
    }
}
