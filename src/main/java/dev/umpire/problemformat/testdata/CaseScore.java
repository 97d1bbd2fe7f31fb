package dev.umpire.problemformat.testdata;

import org.jspecify.annotations.Nullable;

/**
 * What passing a case earns in its group.
 *
 * @param usual when the validator gives no score
 * @param most null when only its group's bound limits what the validator gives
 */
public record CaseScore(Kind kind, double usual, @Nullable Double most) {
    /** Of a case that no score depends on. */
    static final CaseScore NONE = new CaseScore(Kind.IGNORED, 0, null);

    /** Of a generated case, whose score is the share of its part's points that it earns. */
    public static final CaseScore GENERATED = new CaseScore(Kind.SHARE, 1, null);

    /** What a validator may say about the score. */
    public enum Kind {
        /** Anything, to no effect. */
        IGNORED,
        /** Nothing, since the group earns all or nothing. */
        PASS_FAIL,
        /** A multiplier. */
        SHARE,
        /** A multiplier, or the score itself. */
        POINTS
    }

    static CaseScore upTo(double most) {
        return new CaseScore(Kind.POINTS, most, most);
    }
}
