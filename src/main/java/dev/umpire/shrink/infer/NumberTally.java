package dev.umpire.shrink.infer;

import dev.umpire.description.structure.Relation;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers what holds for all the numbers of one field. */
final class NumberTally {
    /** A larger count is a limit on values, and not a number of things that have names. */
    static final int MOST_THINGS = 2_000_000;

    private static final MathContext DOWN = new MathContext(2, RoundingMode.FLOOR);
    private static final MathContext UP = new MathContext(2, RoundingMode.CEILING);

    /** With fewer comparisons, a relation holds too often by chance. */
    private static final int FEWEST_COMPARISONS = 6;

    /** Which results some comparisons have had. */
    private static final class Comparisons {
        final boolean[] seen = new boolean[3];
        int count;

        void add(double value, double other) {
            seen[value < other ? 0 : value > other ? 2 : 1] = true;
            count++;
        }

        @Nullable
        Relation relation() {
            return Stream.of(Relation.LESS, Relation.GREATER, Relation.AT_MOST, Relation.AT_LEAST, Relation.UNEQUAL)
                    .filter(relation -> IntStream.range(0, 3)
                            .allMatch(sign -> !seen[sign] || relation.holds(BigDecimal.valueOf(sign), BigDecimal.ONE)))
                    .findFirst()
                    .filter(relation -> count >= FEWEST_COMPARISONS)
                    .orElse(null);
        }
    }

    private final Comparisons[] toEarlier;

    /** By earlier field, the sum and the highest of this field's values as shares of that one's. */
    private final double[] shares;

    private final double[] topShares;
    private final Comparisons toPrevious = new Comparisons();
    private final Set<Double> inList = new HashSet<>();
    private double previous = Double.NaN;
    private double low = Double.MAX_VALUE;
    private double high = -Double.MAX_VALUE;
    private int fewestDecimals = Integer.MAX_VALUE;
    private int mostDecimals;
    private boolean distinct = true;

    NumberTally(int fields) {
        this.toEarlier = Stream.generate(Comparisons::new).limit(fields).toArray(Comparisons[]::new);
        this.shares = new double[fields];
        this.topShares = new double[fields];
    }

    void startList() {
        inList.clear();
        previous = Double.NaN;
    }

    /** {@code latest} has each field's latest number, or NaN. */
    void add(String token, double value, List<Integer> earlier, double[] latest) {
        int point = token.indexOf('.');
        int decimals = point < 0 ? 0 : token.length() - point - 1;
        fewestDecimals = Math.min(fewestDecimals, decimals);
        mostDecimals = Math.max(mostDecimals, decimals);
        low = Math.min(low, value);
        high = Math.max(high, value);
        for (int field : earlier) {
            if (!Double.isNaN(latest[field])) {
                toEarlier[field].add(value, latest[field]);
                double share = (value + 1) / Math.max(1, latest[field] + 1);
                shares[field] += share;
                topShares[field] = Math.max(topShares[field], share);
            }
        }
        if (!Double.isNaN(previous)) {
            toPrevious.add(value, previous);
        }
        previous = value;
        distinct = distinct && inList.add(value);
    }

    boolean couldCountThings() {
        return mostDecimals == 0 && low >= 0 && high <= MOST_THINGS;
    }

    /** {@code counts} are the earlier fields that this one may index. */
    Traits.OfNumbers traits(List<Integer> earlier, List<Integer> counts) {
        List<Traits.Bound> bounds = new ArrayList<>();
        for (int field : earlier) {
            Relation relation = toEarlier[field].relation();
            if (relation != null) {
                bounds.add(new Traits.Bound(field, relation));
            }
        }
        Traits.Index index = counts.stream()
                .filter(field -> mostDecimals == 0 && low >= -1 && high > 2)
                .filter(field -> toEarlier[field].count > 1 && !toEarlier[field].seen[2] && topShares[field] > 0.7)
                .max(Comparator.comparingDouble(field -> shares[field]))
                .map(field -> new Traits.Index(field, low <= 0 && !toEarlier[field].seen[1] ? 0 : 1))
                .orElse(null);
        Relation order = toPrevious.relation();
        return new Traits.OfNumbers(
                BigDecimal.valueOf(low).round(DOWN),
                BigDecimal.valueOf(high).round(UP),
                fewestDecimals,
                mostDecimals,
                List.copyOf(bounds),
                index,
                order == Relation.UNEQUAL ? null : order,
                distinct && toPrevious.count >= FEWEST_COMPARISONS);
    }
}
