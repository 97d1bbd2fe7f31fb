package dev.umpire.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.Charset;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;

/** Decodes text in the forms that shells, editors and spreadsheets save it in. */
public final class TextDecoding {
    /** The text of a file. {@code isWindows1252} says that the file was not Unicode. */
    public record Text(String content, boolean isWindows1252) {}

    private TextDecoding() {}

    /** Reads a whole file as the Unicode that its byte order mark names, else as UTF-8 if valid, else as Windows-1252. */
    public static Text read(byte[] saved) {
        try {
            boolean unicode = withoutMark(new ByteArrayInputStream(saved)).hasBOM() || isUtf8(saved);
            byte[] bytes = decode(new ByteArrayInputStream(saved)).readAllBytes();
            return new Text(new String(bytes, unicode ? UTF_8 : Charset.forName("windows-1252")), !unicode);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Whether the bytes are valid UTF-8. The characters are discarded, since they would take twice the memory. */
    public static boolean isUtf8(byte[] bytes) {
        try {
            new InputStreamReader(new ByteArrayInputStream(bytes), UTF_8.newDecoder()).transferTo(Writer.nullWriter());
            return true;
        } catch (IOException malformed) {
            return false;
        }
    }

    /**
     * Drops a byte order mark, turns the UTF-16 or UTF-32 that it announces into UTF-8, and drops every CR before an
     * LF. All other bytes pass unchanged, valid UTF-8 or not. Closing the result closes {@code saved}.
     */
    public static InputStream decode(InputStream saved) throws IOException {
        BOMInputStream unmarked = withoutMark(saved);
        ByteOrderMark mark = unmarked.getBOM();
        if (mark == null || mark.equals(ByteOrderMark.UTF_8)) {
            return new UnixLineEnds(unmarked);
        }
        return new UnixLineEnds(ReaderInputStream.builder()
                .setReader(new InputStreamReader(unmarked, Charset.forName(mark.getCharsetName())))
                .setCharset(UTF_8)
                .get());
    }

    private static BOMInputStream withoutMark(InputStream saved) throws IOException {
        return BOMInputStream.builder()
                .setInputStream(saved)
                .setByteOrderMarks(
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE,
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE)
                .get();
    }
}
