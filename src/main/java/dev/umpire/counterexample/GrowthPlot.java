package dev.umpire.counterexample;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;

/**
 * How a slow program's time grows, beside the reference's.
 *
 * @param yours by rising size, which the hint calls n, as is {@code reference}
 */
public record GrowthPlot(List<Point> yours, List<Point> reference, double limitSeconds) {
    /** The CPU time at one size. */
    public record Point(long size, double seconds) {
        /** Keeps two significant digits, and at least the clock's tick, since a plot's scale is logarithmic. */
        static Point rounded(long size, double seconds) {
            return new Point(
                    size,
                    BigDecimal.valueOf(Math.max(0.01, seconds))
                            .round(new MathContext(2))
                            .doubleValue());
        }
    }
}
