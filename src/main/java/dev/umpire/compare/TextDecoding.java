package dev.umpire.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;

/** Turns text as shells and editors save it into the bytes that its author meant. */
public final class TextDecoding {
    private TextDecoding() {}

    /**
     * Drops a byte order mark, turns the UTF-16 or UTF-32 that it announces into UTF-8, and drops every CR before an
     * LF. All other bytes pass unchanged, valid UTF-8 or not. Closing the result closes {@code saved}.
     */
    public static InputStream decode(InputStream saved) throws IOException {
        BOMInputStream unmarked = BOMInputStream.builder()
                .setInputStream(saved)
                .setByteOrderMarks(
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE,
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE)
                .get();
        ByteOrderMark mark = unmarked.getBOM();
        if (mark == null || mark.equals(ByteOrderMark.UTF_8)) {
            return new UnixLineEnds(unmarked);
        }
        return new UnixLineEnds(ReaderInputStream.builder()
                .setReader(new InputStreamReader(unmarked, Charset.forName(mark.getCharsetName())))
                .setCharset(UTF_8)
                .get());
    }
}
