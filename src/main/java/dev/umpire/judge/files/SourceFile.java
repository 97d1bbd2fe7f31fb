package dev.umpire.judge.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.umpire.judge.Bytes;
import java.io.IOException;

/**
 * One file of a program, or of what was sent for one.
 *
 * @param path relative, with {@code /} between its names
 * @param size in bytes. A zip may claim too little, but reading then fails.
 */
public record SourceFile(String path, long size, boolean isLink, Bytes contents) {
    private static final int SNIFFED_BYTES = 16 << 10;
    private static final int HEADER_BYTES = 512;

    public static SourceFile of(String path, byte[] contents) {
        return new SourceFile(path, contents.length, false, Bytes.of(contents));
    }

    public String name() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** Whether its start has no NUL, once it is decoded. */
    public boolean isText() throws IOException {
        return contents.decoded().head(SNIFFED_BYTES, ISO_8859_1).indexOf('\0') < 0;
    }

    /** Whether it is a compiled program, which has no ending and is not text. */
    boolean isCompiled() throws IOException {
        return !isLink
                && !name().contains(".")
                && contents.head(HEADER_BYTES, ISO_8859_1).contains("\0");
    }

    /** The same file, read into memory. */
    SourceFile loaded() throws IOException {
        return of(path, contents.readAll());
    }

    SourceFile at(String other) {
        return new SourceFile(other, size, isLink, contents);
    }
}
