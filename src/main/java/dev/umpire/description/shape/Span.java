package dev.umpire.description.shape;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.IntStream;

/** The integers from {@code low} to {@code high}, both included, and ways to draw one. */
public record Span(BigDecimal low, BigDecimal high) {
    private static final BigDecimal TWO = BigDecimal.valueOf(2);
    private static final List<BigDecimal> POWERS_OF_TWO =
            IntStream.rangeClosed(0, Long.SIZE).mapToObj(TWO::pow).toList();

    public BigDecimal width() {
        return high.subtract(low);
    }

    public BigDecimal clamp(BigDecimal number) {
        return number.max(low).min(high);
    }

    public BigDecimal clamp(long number) {
        return clamp(BigDecimal.valueOf(number));
    }

    public boolean contains(BigDecimal number) {
        return low.compareTo(number) <= 0 && number.compareTo(high) <= 0;
    }

    public Span between(long from, long to) {
        return new Span(clamp(from), clamp(to));
    }

    /** The part that is within {@code reach} of the number nearest to zero. */
    public Span nearZero(BigDecimal reach) {
        BigDecimal center = clamp(BigDecimal.ZERO);
        return new Span(clamp(center.subtract(reach)), clamp(center.add(reach)));
    }

    /** The lowest or the highest part, of one in {@code parts}. */
    public Span end(boolean highest, int parts) {
        BigDecimal reach = width().divide(BigDecimal.valueOf(parts), 0, RoundingMode.CEILING);
        return highest ? new Span(high.subtract(reach), high) : new Span(low, low.add(reach));
    }

    public BigDecimal uniform(Chance chance) {
        return chance.between(low, high);
    }

    /** Numbers of each length are about equally likely. */
    public BigDecimal ofAnyLength(Chance chance) {
        return nearZero(BigDecimal.ONE.movePointRight(chance.between(1, width().precision())))
                .uniform(chance);
    }

    /** A bound, zero, or a power of two or ten, or a neighbour of one of those. */
    public BigDecimal edge(Chance chance) {
        int bits = low.abs().max(high.abs()).toBigInteger().bitLength();
        int exponent = chance.oneIn(2) ? chance.below(bits + 1) : Math.max(0, bits - chance.between(1, 3));
        BigDecimal power = POWERS_OF_TWO.size() > exponent ? POWERS_OF_TWO.get(exponent) : TWO.pow(exponent);
        // A high lower bound is mostly the start of a range, whose length matters more than its end.
        boolean isRangeEnd = low.compareTo(BigDecimal.TEN) > 0;
        BigDecimal base = switch (isRangeEnd && chance.oneIn(2) ? 4 : chance.below(10)) {
            case 0 -> low;
            case 1 -> high;
            case 2 -> BigDecimal.ZERO;
            case 3 -> BigDecimal.ONE.movePointRight(chance.below(high.precision()));
            case 4, 5 -> low.add(power).subtract(BigDecimal.ONE);
            default -> low.signum() < 0 && chance.oneIn(2) ? power.negate() : power;
        };
        return clamp(base.add(BigDecimal.valueOf(chance.oneIn(3) ? 0 : chance.between(-1, 1))));
    }

    /** The distance to the least of {@code count} random numbers, roughly, which makes a sorted sequence without sorting. */
    public BigDecimal firstGap(int count, Chance chance) {
        BigDecimal width = width();
        return chance.between(BigDecimal.ZERO, width.add(width).add(BigDecimal.valueOf(count)))
                .divide(BigDecimal.valueOf(count + 1L), 0, RoundingMode.FLOOR)
                .min(width);
    }
}
