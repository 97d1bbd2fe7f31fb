package dev.umpire.run;

/** A program's source did not become a program. */
public final class BuildFailure extends Exception {
    private static final long serialVersionUID = 1;

    private final boolean unsupported;

    /** The fault is the source's. */
    BuildFailure(String message) {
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
}
