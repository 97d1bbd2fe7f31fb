package dev.umpire.judge;

import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.lang3.ArrayUtils;

/** Recognises an output that went through {@code curl -d}, which drops line breaks and so runs tokens together. */
final class LostLineBreaks {
    static final String ADVICE =
            "It has no line breaks. If you sent it with curl -d, which drops them, use --data-binary instead.";

    /** The buffer is small, since every wrong output is checked and most have a line break near the start. */
    private static final int BUFFER_BYTES = 512;

    /** A text's count of non-whitespace bytes, of tokens, and of line breaks before its last token. */
    private record Shape(long letters, long tokens, long innerBreaks) {}

    private LostLineBreaks() {}

    /** True for one unfinished line of about the answer's length, with fewer tokens than its several lines. */
    static boolean seemLikely(Bytes answer, Bytes output) throws IOException {
        if (hasLineBreak(output)) {
            return false;
        }
        Shape expected = shape(answer);
        Shape found = shape(output);
        return expected.innerBreaks() > 0
                && found.tokens() < expected.tokens()
                && 2 * found.letters() > expected.letters();
    }

    private static boolean hasLineBreak(Bytes text) throws IOException {
        byte[] buffer = new byte[BUFFER_BYTES];
        try (InputStream source = text.open()) {
            // The buffer's stale end was searched in the round before.
            while (source.read(buffer) >= 0) {
                if (ArrayUtils.contains(buffer, (byte) '\n')) {
                    return true;
                }
            }
        }
        return false;
    }

    private static Shape shape(Bytes text) throws IOException {
        long letters = 0;
        long tokens = 0;
        long breaks = 0;
        long innerBreaks = 0;
        boolean inToken = false;
        byte[] buffer = new byte[BUFFER_BYTES];
        try (InputStream source = text.open()) {
            for (int length = source.read(buffer); length >= 0; length = source.read(buffer)) {
                for (int i = 0; i < length; i++) {
                    boolean letter = Byte.toUnsignedInt(buffer[i]) > ' ';
                    if (letter) {
                        letters++;
                        tokens += inToken ? 0 : 1;
                        innerBreaks = breaks;
                    } else if (buffer[i] == '\n') {
                        breaks++;
                    }
                    inToken = letter;
                }
            }
        }
        return new Shape(letters, tokens, innerBreaks);
    }
}
