package dev.umpire.verify;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * Measures how a running time grows: the slope of log time against log size, between a large size and a small one.
 * Start-up is taken off first, since it would flatten the slope. A busy machine is slow for seconds at a time, so each
 * round times all three in a row and has one vote, and nothing is claimed without a clear lead.
 */
final class GrowthCurve {
    /** Times a run. */
    @FunctionalInterface
    interface Stopwatch {
        /** In seconds of CPU time; empty when that size cannot be run. */
        OptionalDouble time(long size) throws IOException, InterruptedException;
    }

    /** How the growth compares with what was expected. */
    enum Result {
        AS_EXPECTED,
        STEEPER,
        FLATTER,
        UNCLEAR
    }

    /**
     * What was measured.
     *
     * @param exponents of the rounds, in rising order
     * @param smallest with {@code largest}, the sizes that they rest on
     */
    record Fit(Result result, List<Double> exponents, long smallest, long largest) {
        double exponent() {
            return exponents.get(exponents.size() / 2);
        }
    }

    /** A size, and its fastest run. */
    private record Point(long size, double seconds) {}

    /**
     * One round's exponent. A longer run also pays for compiling its hot loop, which costs between nothing and about the
     * start-up again, so there is a range.
     */
    private record Slope(double least, double likely, double most) {
        Result against(double expected) {
            if (Math.abs(likely - expected) <= NEAR) {
                return Result.AS_EXPECTED;
            }
            if (least > expected + NEAR && likely > expected + FAR) {
                return Result.STEEPER;
            }
            return most < expected - NEAR && likely < expected - FAR ? Result.FLATTER : Result.UNCLEAR;
        }
    }

    private static final long SMALLEST = 4;

    /** It still fits an int. */
    private static final long LARGEST = 1L << 30;

    /** Seconds beyond start-up: below the first there is only noise, and the second is enough to measure down from. */
    private static final double NOISE = 0.06;

    private static final double ENOUGH = 1.4;

    /** The small size should be this many times faster than the large one, and must be the second. */
    private static final double SPAN = 8;

    private static final double LEAST_SPAN = 3;

    /** A round agrees within the first of what is expected, and objects beyond the second. */
    private static final double NEAR = 0.4;

    private static final double FAR = 0.5;

    /** The votes by which a result must lead all others. A warning takes one more. */
    private static final int LEAD = 3;

    private static final int MOST_ROUNDS = 9;

    private final Stopwatch stopwatch;
    private double startUp = Double.MAX_VALUE;

    /** The first size that could be run. Its time is the start-up. */
    private long trivial = LARGEST;

    private GrowthCurve(Stopwatch stopwatch) {
        this.stopwatch = stopwatch;
    }

    /** Empty when no size that can be run takes long enough to tell. */
    static Optional<Fit> measure(Stopwatch stopwatch, double expected) throws IOException, InterruptedException {
        GrowthCurve curve = new GrowthCurve(stopwatch);
        Point top = curve.climb().orElse(null);
        if (top == null) {
            return Optional.empty();
        }
        Point low = curve.descend(top);
        if (curve.net(low) * LEAST_SPAN < curve.net(top)) {
            return curve.vote(low.size(), top.size(), expected);
        }
        return top.size() == LARGEST && curve.takesNoTime(top)
                ? Optional.of(new Fit(new Slope(0, 0, 0).against(expected), List.of(0.0), curve.trivial, LARGEST))
                : Optional.empty();
    }

    private double net(Point point) {
        return Math.max(0, point.seconds() - startUp);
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
                trivial = Math.min(trivial, size);
                top = Optional.of(new Point(size, seconds - startUp < ENOUGH ? seconds : orFaster(seconds, size)));
            }
            double net = top.map(this::net).orElse(0.0);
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

    private boolean takesNoTime(Point point) throws IOException, InterruptedException {
        double seconds = point.seconds();
        for (int i = 0; i < MOST_ROUNDS && seconds - startUp >= NOISE; i++) {
            seconds = orFaster(seconds, point.size());
        }
        return seconds - startUp < NOISE;
    }

    /** Down to a size that is much faster, but whose time is still more than noise and start-up. */
    private Point descend(Point top) throws IOException, InterruptedException {
        Point low = top;
        while (net(low) * SPAN > net(top) && low.size() / 1.5 >= trivial) {
            long size = (long) (low.size() / 1.5);
            double seconds = stopwatch.time(size).orElse(0);
            Point next = new Point(size, seconds < ENOUGH / 2 ? orFaster(seconds, size) : seconds);
            if (net(next) < Math.max(NOISE, startUp)) {
                break;
            }
            low = next;
        }
        return low;
    }

    private Optional<Fit> vote(long low, long top, double expected) throws IOException, InterruptedException {
        List<Slope> slopes = new ArrayList<>();
        Result result = Result.UNCLEAR;
        for (int round = 0; round < MOST_ROUNDS && result == Result.UNCLEAR; round++) {
            round(low, top).ifPresent(slopes::add);
            result = winner(slopes.stream().map(one -> one.against(expected)).toList());
        }
        return slopes.isEmpty()
                ? Optional.empty()
                : Optional.of(new Fit(
                        result, slopes.stream().map(Slope::likely).sorted().toList(), low, top));
    }

    /** The short runs come before and after the long one, and count with the faster, since noise only adds time. */
    private Optional<Slope> round(long low, long top) throws IOException, InterruptedException {
        double base = stopwatch.time(trivial).orElse(startUp);
        double small = stopwatch.time(low).orElse(0);
        double large = stopwatch.time(top).orElse(0);
        small = orFaster(small, low);
        base = orFaster(base, trivial);
        if (small - base < NOISE / 2 || large <= small) {
            return Optional.empty();
        }
        double ratio = (double) top / low;
        double warmUp = Math.min(base, small - base);
        return Optional.of(new Slope(
                slope(small - base, large - base, ratio, 0),
                slope(small - base, large - base, ratio, warmUp / 2),
                slope(small - base, large - base, ratio, warmUp * 0.9)));
    }

    private static double slope(double small, double large, double ratioOfSizes, double warmUp) {
        return Math.log((large - warmUp) / (small - warmUp)) / Math.log(ratioOfSizes);
    }

    private static Result winner(List<Result> votes) {
        List<Result> cast =
                votes.stream().filter(vote -> vote != Result.UNCLEAR).toList();
        return cast.stream()
                .filter(result -> 2 * Collections.frequency(cast, result) - cast.size()
                        >= (result == Result.AS_EXPECTED ? LEAD : LEAD + 1))
                .findFirst()
                .orElse(Result.UNCLEAR);
    }
}
