package dev.umpire.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.text.TextDecoding;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.IOUtils;

/** Contents that can be read any number of times. */
@FunctionalInterface
public interface Bytes {
    InputStream open() throws IOException;

    static Bytes of(Path file) {
        return () -> Files.newInputStream(file);
    }

    static Bytes of(byte[] bytes) {
        return () -> new ByteArrayInputStream(bytes);
    }

    static Bytes of(String text) {
        return () -> new ByteArrayInputStream(text.getBytes(UTF_8));
    }

    /** Returns the contents as {@link TextDecoding#decode} gives them. */
    default Bytes decoded() {
        return () -> TextDecoding.decode(open());
    }

    /** Reads at most {@code mostBytes} from the start. */
    default String head(int mostBytes, Charset charset) throws IOException {
        try (InputStream contents = open()) {
            return new String(contents.readNBytes(mostBytes), charset);
        }
    }

    default byte[] readAll() throws IOException {
        try (InputStream contents = open()) {
            return contents.readAllBytes();
        }
    }

    /** Reads all of it as UTF-8. */
    default String text() throws IOException {
        return head(Integer.MAX_VALUE, UTF_8);
    }

    /** SHA-256, in hexadecimal. */
    default String digest() throws IOException {
        try (InputStream contents = open()) {
            return DigestUtils.sha256Hex(contents);
        }
    }

    default boolean hasSameContents(Bytes other) throws IOException {
        try (InputStream own = open();
                InputStream theirs = other.open()) {
            return IOUtils.contentEquals(own, theirs);
        }
    }

    /** Writes the contents to {@code file}, and gives it back. */
    default Path saveAs(Path file) throws IOException {
        try (InputStream contents = open()) {
            Files.copy(contents, file, StandardCopyOption.REPLACE_EXISTING);
        }
        return file;
    }
}
