package dev.umpire.compare;

/**
 * Where an output first departs from the answer.
 *
 * @param place the position in the output
 * @param expected an excerpt of the answer, for staff only; empty where it has no token
 * @param found an excerpt of the output; empty where it has no token
 * @param expectedToken where {@code expected} starts in the answer, in tokens from 1
 */
public record Difference(Kind kind, Place place, String expected, String found, long expectedToken) {
    public enum Kind {
        WRONG_TOKEN,
        /** The token holds control or non-ASCII bytes, which its author may well not see, and the answer does not. */
        STRANGE_BYTES,
        NOT_A_NUMBER,
        WHITESPACE,
        TOO_SHORT,
        TOO_LONG,
        /** The line's tokens are not those of the answer's line, in any order. */
        WRONG_LINE,
        /** The answer has this line nowhere, or less often. {@code expected} is one that the output lacks, if any. */
        SURPLUS_LINE,
        /** The answer has this token nowhere, or less often. {@code expected} is one that the output lacks, if any. */
        SURPLUS_TOKEN
    }

    /** A line, a token on that line and the same token counted over the whole text, each from 1. */
    public record Place(long line, long tokenOnLine, long token) {}

    /** A difference before which the two texts have the same number of tokens. */
    public Difference(Kind kind, Place place, String expected, String found) {
        this(kind, place, expected, found, place.token() + (kind == Kind.TOO_SHORT ? 1 : 0));
    }

    /** Where {@code found} starts in the output, in tokens from 1. It is past the end of one that is too short. */
    public long foundToken() {
        return place.token() + (kind == Kind.TOO_SHORT ? 1 : 0);
    }

    /** The message for the student. It does not even quote their own token, which may contain the expected one. */
    public String message() {
        String at = "line " + place.line() + ", token " + place.tokenOnLine();
        String differs = "The output first differs at " + at;
        return switch (kind) {
            case WRONG_TOKEN -> differs + ".";
            case STRANGE_BYTES ->
                differs + ", which holds bytes that are not plain ASCII text. They may not show on a screen.";
            case NOT_A_NUMBER -> differs + ", which should be a number in decimal notation.";
            case WHITESPACE -> "The whitespace first differs on line " + place.line() + ". It must match exactly.";
            case TOO_LONG -> "The output is too long: it should have ended before " + at + ".";
            case WRONG_LINE ->
                "The output first differs on line " + place.line() + ", whose tokens may come in any order.";
            case SURPLUS_LINE ->
                "Line " + place.line()
                        + " of the output is wrong, or is there too often. The lines may come in any order.";
            case SURPLUS_TOKEN ->
                "The output is wrong at " + at + ", or has that token too often. The tokens may come in any order.";
            case TOO_SHORT ->
                place.token() == 0
                        ? "The output is too short: it holds nothing but whitespace."
                        : "The output is too short: more should follow its " + place.token()
                                + (place.token() == 1 ? " token." : " tokens.");
        };
    }

    /** The message for staff, which also quotes both sides. */
    public String staffMessage() {
        return message()
                + switch (kind) {
                    case WHITESPACE -> "";
                    case SURPLUS_LINE, SURPLUS_TOKEN ->
                        " Found " + quoted(found)
                                + (expected.isEmpty() ? "." : ", and missed " + quoted(expected) + ".");
                    default -> " Expected " + quoted(expected) + ", found " + quoted(found) + ".";
                };
    }

    private static String quoted(String excerpt) {
        return excerpt.isEmpty() ? "the end" : '"' + excerpt + '"';
    }
}
