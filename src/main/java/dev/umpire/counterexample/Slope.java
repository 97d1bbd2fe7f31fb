package dev.umpire.counterexample;

import java.util.List;
import java.util.Optional;

/** How a running time grows, as the exponent of the size. */
record Slope(double exponent) {
    /** Times are counted in hundredths of a second, so one below NOISE says little, and one above CLEAR is no accident. */
    private static final double NOISE = 0.05;

    static final double CLEAR = 3 * NOISE;

    /** Two runs must differ by these ratios of time and of size. Closer ones magnify the noise. */
    private static final double LEAST_SPAN = 3;

    private static final double LEAST_RATIO = 1.8;

    /** Sizes below this cannot tell a power from anything else. */
    private static final long SMALLEST = 8;

    /** An exponent between these two is neither. Nor is one above them at a size that no exponential search reaches. */
    private static final double HIGHEST_POWER = 4.4;

    private static final double EXPONENTIAL = 6;
    static final int LARGEST_EXPONENTIAL = 100;

    /** A run between the two may be this many times slower or faster than the slope says. */
    private static final double MOST_SCATTER = 1.8;

    /** Fits the slowest point to the fastest that is clear of the start-up. {@code points} are by rising size. */
    static Optional<Slope> of(List<GrowthPlot.Point> points) {
        double startUp =
                points.stream().mapToDouble(GrowthPlot.Point::seconds).min().orElseThrow();
        GrowthPlot.Point top = points.get(points.size() - 1);
        double most = top.seconds() - startUp;
        // A runtime that starts slowly also spends its first moments compiling.
        double least = Math.max(NOISE, Math.max(2 * startUp, most / 20));
        List<GrowthPlot.Point> clear = points.stream()
                .dropWhile(point -> point.size() < SMALLEST || point.seconds() - startUp < least)
                .toList();
        if (clear.isEmpty() || most < LEAST_SPAN * (clear.get(0).seconds() - startUp)) {
            return Optional.empty();
        }
        double ratio = (double) top.size() / clear.get(0).size();
        double exponent = Math.log(most / (clear.get(0).seconds() - startUp)) / Math.log(ratio);
        boolean isStraight = clear.stream().allMatch(point -> {
            double scatter =
                    (point.seconds() - startUp) / most / Math.pow((double) point.size() / top.size(), exponent);
            return scatter <= MOST_SCATTER && scatter >= 1 / MOST_SCATTER;
        });
        boolean isPower = ratio >= LEAST_RATIO && exponent <= HIGHEST_POWER;
        boolean isExponential = exponent > EXPONENTIAL && top.size() <= LARGEST_EXPONENTIAL;
        return isStraight && (isPower || isExponential) ? Optional.of(new Slope(exponent)) : Optional.empty();
    }

    /** A logarithm cannot be told from a cache that fills up, so none is claimed or denied. */
    String words() {
        if (exponent < 0.7) {
            return "less than n";
        } else if (exponent < 1.35) {
            return "about n or n log n";
        } else if (exponent < 1.7) {
            return "between n log n and n^2";
        }
        return exponent > EXPONENTIAL
                ? "faster than n^4, probably exponential"
                : "about n^" + Math.round(exponent - 0.05);
    }
}
