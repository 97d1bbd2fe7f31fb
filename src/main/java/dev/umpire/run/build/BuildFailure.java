package dev.umpire.run.build;

import java.io.IOException;

/** A program's source did not become a program. */
public final class BuildFailure extends Exception {
    private static final long serialVersionUID = 1;

    private final boolean unsupported;

    /** The fault is the source's. */
    public BuildFailure(String message) {
        this(message, false);
    }

    private BuildFailure(String message, boolean unsupported) {
        super(message);
        this.unsupported = unsupported;
    }

    /** The source may be right, but is in a language that does not run here. */
    static BuildFailure unsupported(String message) {
        return new BuildFailure(message, true);
    }

    public boolean isUnsupported() {
        return unsupported;
    }

    /** Mostly the compiler's own words. It is no concern of the author's that the language is missing: that is our fault. */
    public String forItsAuthor() throws IOException {
        if (unsupported) {
            throw new IOException(getMessage(), this);
        }
        return String.valueOf(getMessage()).replaceFirst("^The build exited with code \\d+: ", "");
    }
}
