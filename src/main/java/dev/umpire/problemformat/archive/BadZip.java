package dev.umpire.problemformat.archive;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A zip that cannot be read, or that would be unsafe to unpack. */
public final class BadZip extends IOException {
    private static final long serialVersionUID = 1;

    private final @Nullable String path;
    private final String sentence;

    BadZip(@Nullable String path, String sentence) {
        super(path == null ? sentence : path + ": " + sentence);
        this.path = path;
        this.sentence = sentence;
    }

    /** The entry at fault, or null if it is the whole zip. */
    public @Nullable String path() {
        return path;
    }

    /** The cause, and what to do about it. */
    public String sentence() {
        return sentence;
    }
}
