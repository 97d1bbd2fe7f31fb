package dev.umpire.counterexample;

import java.util.List;

/**
 * How a slow program's time grows, beside the reference's.
 *
 * @param size what the sizes measure, such as "n" or "the length of the longest list"
 * @param yours by rising size, as is {@code reference}
 */
public record GrowthPlot(String size, List<Point> yours, List<Point> reference, double limitSeconds) {
    /** The CPU time at one size. */
    public record Point(long size, double seconds) {}
}
