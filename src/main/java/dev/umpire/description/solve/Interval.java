package dev.umpire.description.solve;

import dev.umpire.description.structure.Operator;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** The numbers from {@code low} to {@code high}, both included. An end is null where there is no bound. */
public record Interval(@Nullable BigDecimal low, @Nullable BigDecimal high) {
    static final Interval ALL = new Interval(null, null);

    static Interval of(BigDecimal point) {
        return new Interval(point, point);
    }

    /** The one number in it, or null if it has more. */
    public @Nullable BigDecimal point() {
        return low != null && high != null && low.compareTo(high) == 0 ? low : null;
    }

    public boolean contains(BigDecimal number) {
        return (low == null || low.compareTo(number) <= 0) && (high == null || number.compareTo(high) <= 0);
    }

    boolean startsAt(int sign) {
        return low != null && low.signum() >= sign;
    }

    Interval negated() {
        return new Interval(high == null ? null : high.negate(), low == null ? null : low.negate());
    }

    public Interval absolute() {
        if (startsAt(0)) {
            return this;
        }
        return negated().startsAt(0)
                ? negated()
                : new Interval(BigDecimal.ZERO, low == null || high == null ? null : high.max(low.negate()));
    }

    /** Holds every result of the operator. For two points it is exact, and throws as the operator does. */
    Interval with(Operator operator, Interval other) {
        BigDecimal left = point();
        BigDecimal right = other.point();
        if (left != null && right != null) {
            return of(operator.apply(left, right));
        }
        return switch (operator) {
            case ADD -> byEnds(operator, other);
            case SUBTRACT -> byEnds(Operator.ADD, other.negated());
            case MULTIPLY -> right != null ? other.times(this) : times(other);
            case DIVIDE -> other.startsAt(1) ? over(other) : ALL;
            case REMAINDER -> other.startsAt(1) ? new Interval(BigDecimal.ZERO, other.high) : ALL;
            case POWER -> power(other);
            case MIN -> new Interval(apply(operator, low, other.low), either(operator, high, other.high));
            case MAX -> new Interval(either(operator, low, other.low), apply(operator, high, other.high));
        };
    }

    private Interval byEnds(Operator operator, Interval other) {
        return new Interval(apply(operator, low, other.low), apply(operator, high, other.high));
    }

    private Interval times(Interval other) {
        BigDecimal factor = point();
        if (factor != null && factor.signum() <= 0) {
            return factor.signum() == 0 ? this : negated().times(other).negated();
        }
        return factor != null || (startsAt(0) && other.startsAt(0))
                ? byEnds(Operator.MULTIPLY, other)
                : byCorners(Operator.MULTIPLY, other);
    }

    private Interval over(Interval divisor) {
        if (divisor.point() != null) {
            return byEnds(Operator.DIVIDE, divisor);
        }
        return startsAt(0) && (high == null || divisor.high == null)
                ? new Interval(BigDecimal.ZERO, apply(Operator.DIVIDE, high, divisor.low))
                : byCorners(Operator.DIVIDE, divisor);
    }

    private Interval power(Interval exponent) {
        BigDecimal fixed = exponent.point();
        if (fixed != null && fixed.signum() > 0) {
            return (fixed.toBigInteger().testBit(0) ? this : absolute()).byEnds(Operator.POWER, exponent);
        }
        return low != null && low.compareTo(BigDecimal.ONE) >= 0 && exponent.startsAt(0)
                ? byEnds(Operator.POWER, exponent)
                : ALL;
    }

    private Interval byCorners(Operator operator, Interval other) {
        Interval straight = byEnds(operator, other);
        Interval crossed = new Interval(apply(operator, low, other.high), apply(operator, high, other.low));
        return new Interval(straight.corner(Operator.MIN, crossed), straight.corner(Operator.MAX, crossed));
    }

    private @Nullable BigDecimal corner(Operator extreme, Interval other) {
        return apply(extreme, apply(extreme, low, high), apply(extreme, other.low, other.high));
    }

    /** Null if an operand is unbounded, or the result cannot be computed. */
    static @Nullable BigDecimal apply(Operator operator, @Nullable BigDecimal left, @Nullable BigDecimal right) {
        try {
            return left == null || right == null ? null : operator.apply(left, right);
        } catch (ArithmeticException unbounded) {
            return null;
        }
    }

    private static @Nullable BigDecimal either(
            Operator operator, @Nullable BigDecimal left, @Nullable BigDecimal right) {
        return left == null ? right : right == null ? left : operator.apply(left, right);
    }
}
