package dev.umpire.run;

/** A program's source did not become a program. The fault is the source's. */
public final class BuildFailure extends Exception {
    private static final long serialVersionUID = 1;

    BuildFailure(String message) {
        super(message);
    }
}
