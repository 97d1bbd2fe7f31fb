package dev.umpire.grading;

/**
 * Thrown when an attempt, a problem or a contest has changed between reading it and writing the result. Nothing was
 * stored, and the caller reads again and retries.
 */
public final class Outdated extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Outdated() {
        super(null, null, false, false);
    }
}
