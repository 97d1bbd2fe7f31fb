package dev.umpire.grading;

import dev.umpire.platform.storage.Spool;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/**
 * An output as its student sent it: out of any gzip and form, not yet decoded as text. The request owns the spools.
 *
 * @param source the program that came with it, if any
 * @param at when the request had arrived whole
 */
public record SentOutput(Spool output, @Nullable Source source, Instant at) {
    /** A program with its file's name. */
    public record Source(String name, Spool text) {}

    /** By which the same output is recognised when it is sent again. */
    byte[] digest() throws IOException {
        try (InputStream bytes = output.open()) {
            return DigestUtils.sha256(bytes);
        }
    }

    long size() {
        return output.size() + (source == null ? 0 : source.text().size());
    }
}
