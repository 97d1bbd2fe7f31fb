package dev.umpire.compare;

import java.math.BigDecimal;
import java.math.MathContext;

/** How far a number may lie from the answer. Either bound suffices, so one that was not given is 0. */
public final class Tolerance {
    /** Far more than the rounding error of {@link Decimal#approximate()} and of the arithmetic on it. */
    private static final double MARGIN = 1e-14;

    /** Bounds the work on numbers of very different size, such as 1e99999999 and 1. */
    private static final MathContext PRECISION = new MathContext(300);

    private final BigDecimal absolute;
    private final BigDecimal relative;
    private final double roughAbsolute;
    private final double roughRelative;

    Tolerance(BigDecimal absolute, BigDecimal relative) {
        this.absolute = absolute;
        this.relative = relative;
        this.roughAbsolute = absolute.doubleValue();
        this.roughRelative = relative.doubleValue();
    }

    /** Doubles settle the clear cases. At the bound they would be wrong: in doubles, 1.1 - 1 exceeds 0.1. */
    boolean accepts(Decimal answer, Decimal output) {
        if (clearlyAccepts(answer.approximate(), output.approximate())) {
            return true;
        }
        BigDecimal exact = answer.exact();
        BigDecimal exactDistance = output.exact().subtract(exact, PRECISION).abs();
        return exactDistance.compareTo(absolute) <= 0 || exactDistance.compareTo(relative.multiply(exact.abs())) <= 0;
    }

    /** False where doubles leave a doubt, and for the NaN that stands for a number outside their range. */
    boolean clearlyAccepts(double expected, double found) {
        double distance = Math.abs(found - expected);
        double allowed = Math.max(roughAbsolute, roughRelative * Math.abs(expected));
        return distance < allowed - MARGIN * (Math.abs(expected) + Math.abs(found) + allowed);
    }
}
