package dev.umpire.judge.mistake;

/**
 * Why a program ended early.
 *
 * @param line in the student's file; 0 if unknown
 */
public record Crash(Kind kind, int line) {
    /** What went wrong. */
    public enum Kind {
        DEEP_RECURSION
    }

    public boolean isDeepRecursion() {
        return kind == Kind.DEEP_RECURSION;
    }

    public String hint() {
        return "The recursion goes too deep.";
    }
}
