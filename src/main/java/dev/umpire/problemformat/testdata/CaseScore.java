package dev.umpire.problemformat.testdata;

import org.jspecify.annotations.Nullable;

/**
 * What passing a case earns in its group.
 *
 * @param usual when the validator gives no score
 * @param most null when only its group's bound limits what the validator gives
 */
public record CaseScore(Kind kind, double usual, @Nullable Double most) {
    /** The score of a case that counts for nothing. */
    static final CaseScore NONE = new CaseScore(Kind.IGNORED, 0, null);

    /** The score of a generated case, which is the share of its part's points that it earns. */
    public static final CaseScore GENERATED = new CaseScore(Kind.SHARE, 1, null);

    /** What a validator may say about the score. */
    public enum Kind {
        /** Any score is ignored. */
        IGNORED,
        /** No score is allowed, since the group earns all or nothing. */
        PASS_FAIL,
        /** Only a multiplier is allowed. */
        SHARE,
        /** A multiplier or the score itself is allowed. */
        POINTS
    }

    static CaseScore upTo(double most) {
        return new CaseScore(Kind.POINTS, most, most);
    }
}
