package dev.umpire.verify;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/**
 * Measures how a running time grows: the slope of log time against log size. Start-up is taken off first, since it
 * would flatten the slope, and each size counts with its fastest run, since noise only ever adds time. A size's runs are
 * spread over the whole measurement, because a busy machine is slow for seconds at a time.
 */
final class GrowthCurve {
    /** Times a run. */
    @FunctionalInterface
    interface Stopwatch {
        /** In seconds of CPU time; empty when that size cannot be run. */
        OptionalDouble time(long size) throws IOException, InterruptedException;
    }

    /**
     * A fitted exponent.
     *
     * @param smallest with {@code largest}, the sizes that it rests on
     */
    record Fit(double exponent, long smallest, long largest) {}

    private record Point(long size, double seconds) {}

    /** A straight line through the logarithms, and the sum of the squares by which it misses them. */
    private record Line(double slope, double error) {}

    private static final long SMALLEST = 4;

    /** It still fits an int. */
    private static final long LARGEST = 1L << 30;

    /** Seconds beyond start-up: below the first there is only noise, and the second is enough to measure down from. */
    private static final double NOISE = 0.06;

    private static final double ENOUGH = 1.4;

    /** The points reach down until the time is this much shorter. */
    private static final double SPAN = 8;

    private static final int FEWEST_POINTS = 3;
    private static final int MOST_POINTS = 6;
    private static final int PASSES = 4;
    private static final double CLOSE = 0.15;
    private static final int WARM_UPS_TRIED = 10;

    private final Stopwatch stopwatch;
    private double startUp = Double.MAX_VALUE;

    private GrowthCurve(Stopwatch stopwatch) {
        this.stopwatch = stopwatch;
    }

    /**
     * Empty when no size that can be run takes long enough to tell. A first fit that is close to {@code expected} is
     * not worth refining.
     */
    static Optional<Fit> measure(Stopwatch stopwatch, double expected) throws IOException, InterruptedException {
        GrowthCurve curve = new GrowthCurve(stopwatch);
        Optional<Point> top = curve.climb();
        if (top.isEmpty()) {
            return Optional.empty();
        }
        List<Point> points = curve.descend(top.get());
        if (points.size() >= FEWEST_POINTS) {
            boolean settled = Math.abs(curve.exponent(points) - expected) < CLOSE;
            for (int pass = 1; pass < PASSES && !settled; pass++) {
                curve.repeat(points);
            }
            return Optional.of(new Fit(
                    curve.exponent(points),
                    points.get(points.size() - 1).size(),
                    top.get().size()));
        }
        return top.get().size() == LARGEST ? Optional.of(new Fit(0, SMALLEST, LARGEST)) : Optional.empty();
    }

    /** Up to the first size that takes long enough, or else the last that can be run. The steps shrink on the way. */
    private Optional<Point> climb() throws IOException, InterruptedException {
        Optional<Point> top = Optional.empty();
        long size = SMALLEST;
        while (true) {
            OptionalDouble time = stopwatch.time(size);
            if (time.isPresent()) {
                double seconds = time.getAsDouble();
                startUp = Math.min(startUp, seconds);
                top = Optional.of(new Point(size, seconds - startUp < ENOUGH ? seconds : orFaster(seconds, size)));
            }
            double net = top.map(point -> point.seconds() - startUp).orElse(0.0);
            // A generator may refuse the smallest sizes.
            boolean hopeless = time.isEmpty() && (top.isPresent() || size > 1000);
            if (net >= ENOUGH || hopeless || size == LARGEST) {
                return top;
            }
            double step = net < ENOUGH / 3 ? 2 : 1.5;
            size = Math.min(LARGEST, (long) (size * (net < NOISE / 2 ? 4 : step)));
        }
    }

    private double orFaster(double seconds, long size) throws IOException, InterruptedException {
        return Math.min(seconds, stopwatch.time(size).orElse(seconds));
    }

    /** The points' times are those beyond start-up. */
    private List<Point> descend(Point top) throws IOException, InterruptedException {
        List<Point> points = new ArrayList<>();
        long size = top.size();
        double net = top.seconds() - startUp;
        while (net >= NOISE) {
            points.add(new Point(size, net));
            size = (long) (size / 1.5);
            boolean spanned = points.size() >= FEWEST_POINTS
                    && net * SPAN <= points.get(0).seconds();
            if (spanned || points.size() == MOST_POINTS || size < SMALLEST) {
                break;
            }
            net = stopwatch.time(size).orElse(0) - startUp;
        }
        return points;
    }

    private void repeat(List<Point> points) throws IOException, InterruptedException {
        for (int i = 0; i < points.size(); i++) {
            Point point = points.get(i);
            double net = orFaster(point.seconds() + startUp, point.size()) - startUp;
            points.set(i, new Point(point.size(), Math.max(net, NOISE / 2)));
        }
    }

    /**
     * A run that is long enough also pays for compiling its hot loop, which the smallest runs do not show. That is a
     * constant of at most about the start-up again, so the one that gives the straightest line is taken off too.
     */
    private double exponent(List<Point> points) {
        double most = Math.min(
                startUp, points.stream().mapToDouble(Point::seconds).min().orElseThrow() / 2);
        return IntStream.rangeClosed(0, WARM_UPS_TRIED)
                .mapToObj(i -> line(points, most * i / WARM_UPS_TRIED))
                .min(Comparator.comparingDouble(Line::error))
                .orElseThrow()
                .slope();
    }

    /** By least squares. */
    private static Line line(List<Point> points, double warmUp) {
        double[] xs = centred(points.stream()
                .mapToDouble(point -> Math.log((double) point.size()))
                .toArray());
        double[] ys = centred(points.stream()
                .mapToDouble(point -> Math.log(point.seconds() - warmUp))
                .toArray());
        double slope = dot(xs, ys) / dot(xs, xs);
        return new Line(slope, dot(ys, ys) - slope * dot(xs, ys));
    }

    private static double[] centred(double[] values) {
        double mean = Arrays.stream(values).average().orElseThrow();
        return Arrays.stream(values).map(value -> value - mean).toArray();
    }

    private static double dot(double[] xs, double[] ys) {
        return IntStream.range(0, xs.length).mapToDouble(i -> xs[i] * ys[i]).sum();
    }
}
