package dev.umpire.judge;

import org.jspecify.annotations.Nullable;

/**
 * A verdict with its reasons.
 *
 * @param message for the student, never with an expected value; null when there is nothing to say
 * @param staffMessage for staff alone; null when there is nothing to add
 * @param share of the case's full score that it earns: 0 or 1, unless the validator has given something in between
 * @param score what the validator gave as the case's score, if it did
 */
public record Outcome(
        Verdict verdict,
        @Nullable String message,
        @Nullable String staffMessage,
        double share,
        @Nullable Double score) {
    public static final Outcome ACCEPTED = new Outcome(Verdict.AC, null, null);

    public Outcome(Verdict verdict, @Nullable String message, @Nullable String staffMessage) {
        this(verdict, message, staffMessage, verdict == Verdict.AC ? 1 : 0, null);
    }

    /** Whether it is accepted, with a score or a multiplier from the validator. */
    private boolean isScored() {
        return verdict == Verdict.AC && (score != null || share < 1);
    }

    /** Joins this to an earlier validator's acceptance. One that merely accepts does not undo the earlier score. */
    Outcome after(Outcome earlier) {
        return verdict == Verdict.AC && earlier.isScored() && !isScored() ? earlier : this;
    }

    public static Outcome judgeError(String cause) {
        return new Outcome(
                Verdict.JE,
                "The judge failed, through no fault of yours. This costs no try, and the submission will be judged"
                        + " again, or settled by staff.",
                readable(cause));
    }

    /** Replaces control characters in a program's output, since neither a page nor PostgreSQL accepts them all. */
    public static String readable(String printed) {
        return printable(printed).strip();
    }

    /** Replaces the control characters as {@link #readable} does, and keeps the whitespace at both ends. */
    public static String printable(String printed) {
        return printed.replaceAll("[\\p{Cc}&&[^\\n\\t]]", "?");
    }
}
