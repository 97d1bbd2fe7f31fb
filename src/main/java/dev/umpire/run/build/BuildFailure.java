package dev.umpire.run.build;

import java.io.IOException;
import java.util.List;

/** A program's source did not become a program. */
public final class BuildFailure extends Exception {
    private static final long serialVersionUID = 1;

    private final boolean unsupported;

    /** Reports a mistake in the source. */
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

    /** Adds that these files were not compiled, since that may be the cause. */
    BuildFailure without(List<String> leftOut) {
        return leftOut.isEmpty() || unsupported
                ? this
                : new BuildFailure("Left out for having a main of its own: " + String.join(", ", leftOut) + ".\n"
                        + withoutExitCode(this));
    }

    public boolean isUnsupported() {
        return unsupported;
    }

    /** Returns the compiler's message. A missing language is our fault, so it is thrown as an exception. */
    public String forItsAuthor() throws IOException {
        if (unsupported) {
            throw new IOException(getMessage(), this);
        }
        return withoutExitCode(this);
    }

    static String withoutExitCode(Exception failure) {
        return String.valueOf(failure.getMessage()).replaceFirst("^The build exited with code \\d+: ", "");
    }
}
