package dev.umpire.platform.backup;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.input.BoundedInputStream;

/** The end of a backup: the SHA-256 of all bytes before it, in hex. It is the zip's comment, so any tool opens the file. */
final class ChecksumTrailer {
    private static final int BYTES = 64;

    /** The comment that keeps its place while the zip is written. */
    static final String BLANK = "0".repeat(BYTES);

    private ChecksumTrailer() {}

    /** Replaces the blank, and returns once the whole file is on disk. */
    static void apply(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file);
                RandomAccessFile out = new RandomAccessFile(file.toFile(), "rw")) {
            long sealed = out.length() - BYTES;
            out.seek(sealed);
            out.write(digest(in, sealed));
            out.getFD().sync();
        }
    }

    static boolean isIntact(Path file) throws IOException {
        long sealed = Files.size(file) - BYTES;
        try (InputStream in = Files.newInputStream(file)) {
            return sealed > 0 && Arrays.equals(digest(in, sealed), in.readAllBytes());
        }
    }

    private static byte[] digest(InputStream in, long bytes) throws IOException {
        InputStream start = BoundedInputStream.builder()
                .setInputStream(in)
                .setMaxCount(bytes)
                .get();
        return DigestUtils.sha256Hex(start).getBytes(US_ASCII);
    }
}
