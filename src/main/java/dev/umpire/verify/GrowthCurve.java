package dev.umpire.verify;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * Measures how a running time grows, as the slope of log time against log size between a small and a large size. The
 * start-up time is subtracted first, because it would flatten the slope. A busy machine is slow for seconds at a time,
 * so each round times the trivial, the small and the large size in a row and casts one vote. A result needs a clear
 * lead in votes. Without one, the measurement is repeated with longer runs, in which warm-up and noise matter less.
 */
final class GrowthCurve {
    /** Times a run. */
    @FunctionalInterface
    interface Stopwatch {
        /** The CPU time in seconds, or empty if that size cannot be run. */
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
     * @param exponents the exponent of each round, in rising order
     * @param smallest the smaller of the two sizes that were compared
     */
    record Fit(Result result, List<Double> exponents, long smallest, long largest) {
        double exponent() {
            return exponents.get(exponents.size() / 2);
        }
    }

    /** A size, and its fastest run. */
    private record Point(long size, double seconds) {}

    /** The seconds that the trivial, the small and the large size took. */
    private record Round(double base, double small, double large) {
        Round orFaster(Round other) {
            return new Round(Math.min(base, other.base), Math.min(small, other.small), Math.min(large, other.large));
        }
    }

    /**
     * One round's exponent. A longer run also pays for compiling its hot loops. That warm-up flattens the slope by an
     * unknown amount, so there is a range.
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

    /** The largest size, which still fits an int. */
    private static final long LARGEST = 1L << 30;

    /** A run that takes fewer seconds than this beyond the start-up measures only noise. */
    private static final double NOISE = 0.06;

    /** A run is long enough to be the large size if it takes this many times the longest warm-up, and these seconds. */
    private static final double WARM_UPS_FOR_ENOUGH = 5.6;

    private static final double LEAST_FOR_ENOUGH = 0.7;

    /** The second try makes its runs this many times longer. */
    private static final double LONGER = 6;

    /** The likely and the longest warm-up, as multiples of the start-up time. */
    private static final double LIKELY_WARM_UP = 0.75;

    private static final double LONGEST_WARM_UP = 5;

    /** The longest warm-up in seconds, however slow the start-up is. */
    private static final double LONGEST_WARM_UP_SECONDS = 0.25;

    /** The small size should take this many times the start-up, or it measures little but the warm-up. */
    private static final double WARMED_UP = 4;

    /** Two runs should differ by these ratios of size and of time. Closer runs magnify the noise. */
    private static final double FAIR_RATIO = 3;

    private static final double FAIR_SPAN = 5;

    /** The small size should be SPAN times faster than the large one, and must be LEAST_SPAN times faster. */
    private static final double SPAN = 8;

    private static final double LEAST_SPAN = 3;

    /** A round agrees if its exponent is within NEAR of the expected one, and disagrees if it is beyond FAR. */
    private static final double NEAR = 0.4;

    private static final double FAR = 0.5;

    /** The number of votes by which a result must lead all others. A warning needs one more. */
    private static final int LEAD = 3;

    private static final int MOST_ROUNDS = 9;

    /** The first try ends after this many rounds without a vote, unless no larger size is left for a second. */
    private static final int MOST_UNCLEAR_ROUNDS = 3;

    private final Stopwatch stopwatch;
    private final double expected;
    private final List<Point> climbed = new ArrayList<>();
    private double startUp = Double.MAX_VALUE;

    /** The first size that could be run. Its time is the start-up. */
    private long trivial = LARGEST;

    private GrowthCurve(Stopwatch stopwatch, double expected) {
        this.expected = expected;
        this.stopwatch = stopwatch;
    }

    /** Empty when no size that can be run takes long enough to tell. */
    static Optional<Fit> measure(Stopwatch stopwatch, double expected) throws IOException, InterruptedException {
        return new GrowthCurve(stopwatch, expected).measure();
    }

    private Optional<Fit> measure() throws IOException, InterruptedException {
        Point top = climb(SMALLEST, 1).orElse(null);
        if (top == null) {
            return Optional.empty();
        }
        // A time from a busy moment would end the descent too soon. The climb has timed a long enough run twice.
        top = net(top) >= enough() ? top : new Point(top.size(), orFaster(top.seconds(), top.size()));
        Optional<Fit> fit = fitBelow(top, top.size() == LARGEST ? MOST_ROUNDS : MOST_UNCLEAR_ROUNDS);
        if (top.size() == LARGEST) {
            return fit.isEmpty() && takesNoTime(top)
                    ? Optional.of(new Fit(new Slope(0, 0, 0).against(expected), List.of(0.0), trivial, LARGEST))
                    : fit;
        }
        if (fit.isPresent() && fit.get().result() != Result.UNCLEAR) {
            return fit;
        }
        Point higher = climb(Math.min(LARGEST, top.size() * 3 / 2), LONGER).orElse(top);
        return fitBelow(higher, MOST_ROUNDS).or(() -> fit);
    }

    /** Compares {@code top} with a smaller size. Empty if no smaller size is fast enough to compare with. */
    private Optional<Fit> fitBelow(Point top, int mostUnclear) throws IOException, InterruptedException {
        Point low = descend(top);
        return net(low) * LEAST_SPAN < net(top) ? vote(low.size(), top.size(), mostUnclear) : Optional.empty();
    }

    private double longestWarmUp() {
        return Math.min(LONGEST_WARM_UP * startUp, LONGEST_WARM_UP_SECONDS);
    }

    /** The seconds beyond its start-up that the large size should take. */
    private double enough() {
        return Math.max(LEAST_FOR_ENOUGH, WARM_UPS_FOR_ENOUGH * longestWarmUp());
    }

    private double net(Point point) {
        return Math.max(0, point.seconds() - startUp);
    }

    /** Raises the size in shrinking steps, until a run takes long enough or the next size cannot be run. */
    private Optional<Point> climb(long from, double longer) throws IOException, InterruptedException {
        Optional<Point> top = Optional.empty();
        long size = from;
        while (true) {
            OptionalDouble time = stopwatch.time(size);
            if (time.isPresent()) {
                double seconds = time.getAsDouble();
                startUp = Math.min(startUp, seconds);
                trivial = Math.min(trivial, size);
                top = Optional.of(
                        new Point(size, seconds - startUp < longer * enough() ? seconds : orFaster(seconds, size)));
                climbed.add(top.get());
            }
            double enough = longer * enough();
            double net = top.map(this::net).orElse(0.0);
            // A generator may refuse the smallest sizes.
            boolean hopeless = time.isEmpty() && (top.isPresent() || size > 1000);
            if (net >= enough || hopeless || size == LARGEST) {
                return top;
            }
            size = Math.min(LARGEST, (long) (size * step(net, enough)));
        }
    }

    /** The first try aims a little past the wanted time, by the slope so far. The second does not trust that slope. */
    private double step(double net, double enough) {
        if (net < NOISE / 2) {
            return 4;
        }
        Point last = climbed.get(climbed.size() - 1);
        Point before = climbed.get(Math.max(0, climbed.size() - 2));
        if (enough > enough() || net(before) < NOISE || before.size() >= last.size()) {
            return net < enough / 3 ? 2 : 1.5;
        }
        double slope = Math.log(net / net(before)) / Math.log((double) last.size() / before.size());
        return Math.max(1.2, Math.min(4, Math.pow(1.3 * enough / net, 1 / Math.max(1, Math.max(slope, expected)))));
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

    /** Lowers the size until a run is much faster, but still takes more than the noise and the start-up. */
    private Point descend(Point top) throws IOException, InterruptedException {
        // The climb has already timed sizes on the way down, and the slow ones among them need not be timed again.
        Point low = climbed.stream()
                .filter(point -> point.size() < top.size() && net(point) * LEAST_SPAN > net(top))
                .min(Comparator.comparing(Point::size))
                .orElse(top);
        while (net(low) * SPAN > net(top) && low.size() / 1.5 >= trivial) {
            long size = (long) (low.size() / 1.5);
            double seconds = stopwatch.time(size).orElse(0);
            Point next = new Point(size, seconds < enough() / 2 ? orFaster(seconds, size) : seconds);
            double startUps = low.size() * FAIR_RATIO < top.size() && net(low) * FAIR_SPAN < net(top) ? WARMED_UP : 1;
            if (net(next) < Math.max(NOISE, startUps * startUp)) {
                break;
            }
            low = next;
        }
        return low;
    }

    /** Noise only adds time, so the vote's winner counts only if the fastest runs of each size agree with it. */
    private Optional<Fit> vote(long low, long top, int mostUnclear) throws IOException, InterruptedException {
        double ratio = (double) top / low;
        List<Round> rounds = new ArrayList<>();
        List<Result> votes = new ArrayList<>();
        Result result = Result.UNCLEAR;
        while (result == Result.UNCLEAR
                && votes.size() < MOST_ROUNDS
                && Collections.frequency(votes, Result.UNCLEAR) < mostUnclear) {
            Optional<Round> round = round(low, top);
            round.ifPresent(rounds::add);
            votes.add(round.map(one -> slope(one, ratio).against(expected)).orElse(Result.UNCLEAR));
            result = rounds.stream()
                    .reduce(Round::orFaster)
                    .map(fastest -> slope(fastest, ratio).against(expected))
                    .filter(winner(votes)::equals)
                    .orElse(Result.UNCLEAR);
        }
        List<Double> exponents =
                rounds.stream().map(one -> slope(one, ratio).likely()).sorted().toList();
        return rounds.isEmpty() ? Optional.empty() : Optional.of(new Fit(result, exponents, low, top));
    }

    /** Times the short runs before and after the long one, and keeps the faster. Empty if they are only noise. */
    private Optional<Round> round(long low, long top) throws IOException, InterruptedException {
        double base = stopwatch.time(trivial).orElse(startUp);
        double small = stopwatch.time(low).orElse(0);
        double large = stopwatch.time(top).orElse(0);
        small = orFaster(small, low);
        base = orFaster(base, trivial);
        return small - base < NOISE / 2 || large <= small
                ? Optional.empty()
                : Optional.of(new Round(base, small, large));
    }

    private Slope slope(Round round, double ratio) {
        double small = round.small() - round.base();
        double large = round.large() - round.base();
        return new Slope(
                slope(small, large, ratio, 0),
                slope(small, large, ratio, Math.min(LIKELY_WARM_UP * round.base(), small / 2)),
                slope(small, large, ratio, Math.min(longestWarmUp(), small)));
    }

    /** The slope is infinite if the warm-up could be all of the small time. */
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
