package dev.umpire.verify;

/** Receives the progress of a check. It is called from several threads, but never from two at once. */
@FunctionalInterface
public interface Progress {
    void update(String step, int done, int total);

    /** Formats the progress as one line, such as "Compiling: 2 of 5". */
    static String describe(String step, long done, long total) {
        return total > 1 ? step + ": " + done + " of " + total : step;
    }
}
