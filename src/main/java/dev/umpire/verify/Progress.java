package dev.umpire.verify;

/** Hears how far a check has got. It is called from several threads, one at a time. */
@FunctionalInterface
public interface Progress {
    void update(String step, int done, int total);

    /** One line, in which a colon comes after the step. */
    static String describe(String step, long done, long total) {
        return total > 1 ? step + ": " + done + " of " + total : step;
    }
}
