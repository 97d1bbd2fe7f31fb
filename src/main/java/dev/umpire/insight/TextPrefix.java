package dev.umpire.insight;

import dev.umpire.judge.Bytes;
import dev.umpire.judge.mistake.Words;
import dev.umpire.platform.storage.ContentHead;
import java.io.ByteArrayInputStream;
import java.util.Locale;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;

/** The first tokens of a text, in lower case. It ignores differences in white space, case and encoding. */
record TextPrefix(String text) {
    /** Enough for {@link #LENGTH} characters, also in UTF-16 and with generous white space. */
    private static final int BYTES = 8192;

    private static final int LENGTH = 1024;
    private static final ContentHead START = new ContentHead(BYTES);

    /** Returns an SQL expression for the first bytes of a content, given the prefix of its column names. */
    static String sql(String content) {
        return START.sql(content);
    }

    static TextPrefix of(byte[] start) {
        Bytes bytes = () -> new ByteArrayInputStream(START.decode(start));
        return Uncheck.get(() ->
                new TextPrefix(StringUtils.left(String.join(" ", Words.of(Words.head(bytes.decoded(), BYTES))), LENGTH)
                        .toLowerCase(Locale.ROOT)));
    }

    double bitsFrom(TextPrefix other) {
        return Words.bitsBetween(Words.of(other.text), Words.of(text));
    }
}
