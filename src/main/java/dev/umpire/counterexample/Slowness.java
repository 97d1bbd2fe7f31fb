package dev.umpire.counterexample;

import dev.umpire.problemformat.Growth;
import dev.umpire.problemformat.Numbers;
import dev.umpire.shrink.edit.Scaling;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeSet;

/**
 * Why a program is too slow, as a hint and a plot.
 *
 * @param leaps whether its time leaps at one size, which may be due to a few values and not to the size
 */
record Slowness(String hint, GrowthPlot plot, boolean leaps) {
    private static final double TELLING_GAP = 0.5;

    /** A program sets the times that are plotted, and so could spell a secret case out in many. */
    private static final int MOST_POINTS = 5;

    static Optional<Slowness> of(Sizes sizes) throws IOException, InterruptedException {
        for (Scaling way : sizes.ways()) {
            Climb climb = Climb.of(sizes, way).orElse(null);
            if (climb != null && explainsTheTimeout(sizes, way, climb)) {
                return beside(sizes, way, climb, climb.top());
            } else if (climb != null && leapsOnValidInput(sizes, way, climb)) {
                long size = climb.leapsAt().orElseThrow();
                return beside(sizes, way, climb, GrowthPlot.Point.rounded(size, seconds(Climb.LONGEST_RUN)));
            } else if (climb != null && way.isLength()) {
                // It is fast on short lists, so a slope in one of their values would blame the wrong thing.
                break;
            }
        }
        return Optional.empty();
    }

    private static double seconds(Duration time) {
        return time.toMillis() / 1000.0;
    }

    /** A program that hangs on one value also has a slope, but that would never have reached the limit. */
    private static boolean explainsTheTimeout(Sizes sizes, Scaling way, Climb climb) {
        double exponent = Slope.of(climb.points()).map(Slope::exponent).orElse(1.0);
        GrowthPlot.Point top = climb.top();
        double net = top.seconds() - climb.points().get(0).seconds();
        return net >= Slope.CLEAR
                && net * Math.pow((double) way.size() / top.size(), exponent)
                        >= 0.7 * seconds(sizes.trials().limit());
    }

    /** An input that is not valid could make any program hang. At a large size, a leap says little about the size. */
    private static boolean leapsOnValidInput(Sizes sizes, Scaling way, Climb climb)
            throws IOException, InterruptedException {
        return climb.leapsAt().isPresent()
                && climb.leapsAt().orElseThrow() <= Slope.LARGEST_EXPONENTIAL
                && sizes.base().canValidate
                && sizes.trials()
                        .validCase(way.at().apply(climb.leapsAt().orElseThrow()))
                        .isPresent();
    }

    /** Times the reference too. If it fails or is as slow, these inputs are probably not valid, and nothing is said. */
    private static Optional<Slowness> beside(Sizes sizes, Scaling way, Climb climb, GrowthPlot.Point slow)
            throws IOException, InterruptedException {
        List<GrowthPlot.Point> all = climb.points();
        List<GrowthPlot.Point> yours = all.subList(Math.max(0, all.size() - MOST_POINTS), all.size());
        long largest = Math.max(slow.size(), Sizes.largestOf(way));
        List<GrowthPlot.Point> reference = new ArrayList<>();
        for (long size : new TreeSet<>(List.of(
                yours.get(0).size(), slow.size(), Math.max(slow.size(), Sizes.rounded(largest / 4.0)), largest))) {
            sizes.timeOfReference(way, size)
                    .ifPresent(time -> reference.add(GrowthPlot.Point.rounded(size, seconds(time))));
        }
        if (reference.stream()
                .noneMatch(point -> point.size() == slow.size() && 2 * point.seconds() <= slow.seconds())) {
            return Optional.empty();
        }
        boolean leaps = !slow.equals(climb.top());
        String hint = (leaps
                        ? "On inputs like the one that it failed, its time leaps from " + at(climb.top())
                                + " to more than " + at(slow) + against(reference)
                                + " Look for a search whose time is exponential, or for a loop that never ends."
                        : "It is too slow. " + growth(sizes, climb, reference))
                + Sizes.legendOf(way)
                + (way.isLength() ? "" : " All else is as in the case that it failed.");
        return Optional.of(new Slowness(
                hint, new GrowthPlot(yours, reference, seconds(sizes.trials().limit())), leaps));
    }

    private static String growth(Sizes sizes, Climb climb, List<GrowthPlot.Point> reference) {
        Optional<Slope> yours = Slope.of(climb.points());
        Growth declared = sizes.base().problem().umpire().growth();
        Optional<Slope> theirs = declared == null ? Slope.of(reference) : Optional.of(new Slope(declared.exponent()));
        String slope =
                yours.map(known -> "The growth of its time is " + known.words()).orElse("");
        if (yours.isPresent()
                && theirs.isPresent()
                && yours.get().exponent() >= theirs.get().exponent() + TELLING_GAP) {
            return slope + ", against " + (declared == null ? theirs.get().words() : declared.expect())
                    + " for the reference.";
        }
        return (slope.isEmpty() ? "" : slope + ". ") + "It needs " + at(climb.top()) + against(reference);
    }

    private static String against(List<GrowthPlot.Point> reference) {
        return ", and the reference needs " + at(reference.get(reference.size() - 1)) + ".";
    }

    private static String at(GrowthPlot.Point point) {
        return String.format(Locale.ROOT, "%s s at n = %,d", Numbers.plain(point.seconds()), point.size());
    }
}
