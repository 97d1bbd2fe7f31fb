package dev.umpire.shrink.infer;

import dev.umpire.shrink.layout.ParsedInput;
import dev.umpire.shrink.layout.Series;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Two fields of a repeat that name vertices, with what holds for the graph in all the inputs that were seen. */
public record Edges(int from, int to, Traits.Index vertices, boolean connected, boolean simple) {
    /** The ends of each edge, counted from 0. Empty if one is no vertex. */
    public Optional<List<int[]>> in(ParsedInput input, Series series, long count) {
        List<int[]> ends = new ArrayList<>();
        for (int round = 0; round < series.rounds(); round++) {
            long one = input.number(input.tokenOf(series, round, from)) - vertices.first();
            long other = input.number(input.tokenOf(series, round, to)) - vertices.first();
            if (one < 0 || one >= count || other < 0 || other >= count) {
                return Optional.empty();
            }
            ends.add(new int[] {(int) one, (int) other});
        }
        return Optional.of(ends);
    }

    /** The same number for an edge in both directions. A shift would give the edges of a path nearly one hash code. */
    public static long key(int one, int other) {
        return Math.min(one, other) * 2_654_435_761L + Math.max(one, other);
    }

    /** The latest value of the field that counts the vertices, where the series starts. */
    public long countAt(ParsedInput input, Series series) {
        for (int token = series.start(0) - 1; token >= 0; token--) {
            if (input.field(token) == vertices.field()) {
                return input.number(token);
            }
        }
        return 0;
    }
}
