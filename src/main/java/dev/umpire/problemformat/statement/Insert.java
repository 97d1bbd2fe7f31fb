package dev.umpire.problemformat.statement;

/**
 * A stretch of a text that is not Markdown, from {@code start} up to {@code end}, with its delimiters.
 *
 * @param tex empty for the place of a sample
 */
public record Insert(int start, int end, Kind kind, String tex) {
    /** The kind of markup. */
    public enum Kind {
        INLINE_FORMULA,
        DISPLAY_FORMULA,
        NEXT_SAMPLE,
        REMAINING_SAMPLES
    }

    boolean isFormula() {
        return kind == Kind.INLINE_FORMULA || kind == Kind.DISPLAY_FORMULA;
    }
}
