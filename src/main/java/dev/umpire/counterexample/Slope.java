package dev.umpire.counterexample;

import java.util.List;
import java.util.Optional;

/** How a running time grows, as the exponent of the size. */
record Slope(double exponent) {
    /** Times are counted in hundredths of a second, so a shorter one says little. */
    private static final double NOISE = 0.05;

    private static final double LEAST_SPAN = 3;

    /** Sizes below this cannot tell a power from anything else. */
    private static final long SMALLEST = 8;

    /** Fits the slowest point to the fastest that is clear of the start-up, which the first point gives. */
    static Optional<Slope> of(List<GrowthPlot.Point> points) {
        if (points.size() < 3) {
            return Optional.empty();
        }
        double startUp =
                points.stream().mapToDouble(GrowthPlot.Point::seconds).min().orElseThrow();
        GrowthPlot.Point top = points.get(points.size() - 1);
        // A runtime that starts slowly also spends its first moments compiling.
        double least = Math.max(NOISE, Math.max(2 * startUp, (top.seconds() - startUp) / 20));
        return points.stream()
                .filter(point -> point.size() >= SMALLEST && point.seconds() - startUp >= least)
                .findFirst()
                .filter(low -> top.seconds() - startUp >= LEAST_SPAN * (low.seconds() - startUp))
                .map(low -> new Slope(Math.log((top.seconds() - startUp) / (low.seconds() - startUp))
                        / Math.log((double) top.size() / low.size())));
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
        return exponent > 4.6 ? "faster than n^4, probably exponentially" : "about n^" + Math.round(exponent - 0.05);
    }
}
