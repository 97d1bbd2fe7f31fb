package dev.umpire.shrink.layout;

import java.util.List;

/**
 * One occurrence of a repeat in an input.
 *
 * @param bounds the first token of each round, and then the token after the last round
 * @param countTokens the tokens that its count depends on
 * @param values of all fields where it starts, if its count is computed from them; otherwise empty
 */
@SuppressWarnings("ArrayRecordComponent")
public record Series(Element.Repeat repeat, int[] bounds, List<Integer> countTokens, long[] values) {
    public int rounds() {
        return bounds.length - 1;
    }

    public int start(int round) {
        return bounds[round];
    }

    public int end() {
        return bounds[rounds()];
    }
}
