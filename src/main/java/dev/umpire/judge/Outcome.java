package dev.umpire.judge;

import org.jspecify.annotations.Nullable;

/**
 * A verdict with its reasons.
 *
 * @param message for the student, never with an expected value; null when there is nothing to say
 * @param staffMessage for staff alone; null when there is nothing to add
 */
public record Outcome(
        Verdict verdict, @Nullable String message, @Nullable String staffMessage) {
    static final Outcome ACCEPTED = new Outcome(Verdict.AC, null, null);

    public static Outcome judgeError(String cause) {
        return new Outcome(
                Verdict.JE,
                "The judge failed, through no fault of yours. This costs no try, and the submission will be judged"
                        + " again by itself.",
                readable(cause));
    }

    /** Programs print anything, and neither a page nor PostgreSQL takes every character. */
    static String readable(String printed) {
        return printed.replaceAll("[\\p{Cc}&&[^\\n\\t]]", "?").strip();
    }
}
