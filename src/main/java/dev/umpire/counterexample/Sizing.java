package dev.umpire.counterexample;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.umpire.judge.Bytes;
import dev.umpire.judge.ProgramJudge;
import dev.umpire.judge.Verdict;
import dev.umpire.judge.mistake.Trial;
import dev.umpire.problemformat.Growth;
import dev.umpire.problemformat.Numbers;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.shrink.edit.Scaling;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import org.apache.commons.io.FileUtils;

/**
 * Runs a program on one failing input at rising sizes, to name what a small input cannot show. No such input is shown, and
 * the sizes that are reported have two significant digits, so they do not give a secret case's own.
 */
final class Sizing {
    /** A hint, with the plot behind it. A time that leaps at one size may be due to a few values, and not to the size. */
    record Slowness(String hint, GrowthPlot plot, boolean leaps) {}

    /** The runs that ended, and the least size at which one did not. */
    private record Climb(List<GrowthPlot.Point> points, long tooLarge) {
        GrowthPlot.Point top() {
            return points.get(points.size() - 1);
        }
    }

    private static final long SMALLEST = 4;

    /** A run of this length measures well enough, and none may take longer than the next. */
    private static final double ENOUGH_SECONDS = 0.7;

    private static final Duration LONGEST_RUN = Duration.ofMillis(2500);
    private static final int MOST_RUNS = 30;
    private static final int MOST_TIMEOUTS = 3;

    /** Recursion that fails below this size never ends, which is another mistake. */
    private static final int LEAST_DEPTH = 100;

    private static final double TELLING_GAP = 0.5;

    private final SearchBase base;
    private final Trials trials;
    private final TestCase like;
    private final List<Scaling> ways;
    private final BooleanSupplier isOver;

    Sizing(SearchBase base, Trials trials, TestCase failing, BooleanSupplier isOver) throws IOException {
        this.base = base;
        this.trials = trials;
        this.like = failing;
        this.isOver = isOver;
        String text = Files.size(failing.input()) <= SearchBase.LARGEST_INPUT
                ? SearchBase.textOf(Bytes.of(failing.input()))
                : "";
        Optional<Rounds> tests = base.testsIn(text);
        this.ways = tests.map(Rounds::input)
                .or(() -> base.model.read(text))
                .map(input -> Scaling.allOf(
                        base.model, input, tests.map(Rounds::series).orElse(null)))
                .orElse(List.of());
    }

    private static long rounded(double size) {
        return BigDecimal.valueOf((long) size)
                .round(new MathContext(2, RoundingMode.DOWN))
                .longValue();
    }

    private Trial runAt(Scaling way, long size, Duration limit) throws IOException, InterruptedException {
        Path folder = trials.newFolder();
        TestCase made = Reference.write(way.at().apply(size), like, folder);
        return new Trial(made, trials.runOnly(made, limit, folder), folder.resolve(ProgramJudge.PRINTED));
    }

    private static void discard(Trial trial) throws IOException {
        FileUtils.deleteDirectory(requireNonNull(trial.printed().getParent()).toFile());
    }

    /** Says at which size the program's failure, which is recursion that goes too deep, begins. */
    Optional<String> depth(Verdict verdict) throws IOException, InterruptedException {
        for (Scaling way : ways) {
            long fine = Math.min(LEAST_DEPTH, way.size());
            long deep = way.size();
            if (deep <= LEAST_DEPTH || isOver.getAsBoolean() || verdictAt(way, fine) != Verdict.AC) {
                continue;
            }
            while (!isOver.getAsBoolean()) {
                long size = rounded(Math.sqrt((double) fine * deep) * 1.01);
                if (size <= fine || size >= deep) {
                    break;
                } else if (verdictAt(way, size) == verdict) {
                    deep = size;
                } else {
                    fine = size;
                }
            }
            long from = rounded((double) deep);
            return deep > 2 * fine
                    ? Optional.empty()
                    : Optional.of(String.format(
                            Locale.ROOT,
                            "On inputs like the one that it failed, that begins at about %s = %,d.",
                            nameOf(way),
                            from));
        }
        return Optional.empty();
    }

    private static String nameOf(Scaling way) {
        return way.name().isEmpty() ? "n" : way.name();
    }

    private Verdict verdictAt(Scaling way, long size) throws IOException, InterruptedException {
        Trial trial = runAt(way, size, trials.limit());
        discard(trial);
        return trial.result().verdict();
    }

    /** Says how the time of a program that is too slow grows. */
    Optional<Slowness> growth() throws IOException, InterruptedException {
        for (Scaling way : ways) {
            Climb yours = isOver.getAsBoolean() ? null : climb(way);
            if (yours != null && (Slope.of(yours.points()).isPresent() || isSudden(way, yours))) {
                return beside(way, yours);
            }
        }
        return Optional.empty();
    }

    /** Whether the time leaps between two close sizes. An input that is not valid could do that to any program. */
    private boolean isSudden(Scaling way, Climb climb) throws IOException, InterruptedException {
        return !climb.points().isEmpty()
                && climb.tooLarge() <= way.size()
                && climb.tooLarge() <= 2 * climb.top().size()
                && base.canValidate
                && trials.validCase(way.at().apply(climb.tooLarge())).isPresent();
    }

    /** Raises the size until a run is long enough. After a run that is too long, it goes back halfway. */
    private Climb climb(Scaling way) throws IOException, InterruptedException {
        NavigableMap<Long, Double> times = new TreeMap<>();
        long tooLarge = way.size() + 1;
        long size = SMALLEST;
        for (int run = 0, timeouts = 0;
                run < MOST_RUNS && timeouts < MOST_TIMEOUTS && !isOver.getAsBoolean() && !times.containsKey(size);
                run++) {
            Trial trial = runAt(way, size, times.isEmpty() ? LONGEST_RUN.dividedBy(4) : LONGEST_RUN);
            discard(trial);
            if (trial.result().verdict() == Verdict.AC) {
                times.put(size, trial.result().time().toMillis() / 1000.0);
            } else if (trial.result().verdict() == Verdict.TLE && !times.isEmpty()) {
                tooLarge = size;
                timeouts++;
            } else if (!times.isEmpty() || size > SMALLEST || trial.result().verdict() == Verdict.TLE) {
                break;
            } else {
                // The smallest size may be below the problem's limits.
                size *= 4;
                continue;
            }
            size = nextSize(times, tooLarge, tooLarge <= way.size());
        }
        return new Climb(points(times), tooLarge);
    }

    private static long nextSize(NavigableMap<Long, Double> times, long tooLarge, boolean hasTimedOut) {
        Map.Entry<Long, Double> top = times.lastEntry();
        double net = top.getValue() - Collections.min(times.values());
        double step = top.getKey() * (net < 0.02 ? 4.0 : 2.0);
        long larger = rounded(step < tooLarge ? step : hasTimedOut ? (top.getKey() + tooLarge) / 2.0 : tooLarge - 1.0);
        if (net < ENOUGH_SECONDS && larger > top.getKey()) {
            return larger;
        }
        // The slope needs a second run that is neither too short nor too close to the longest.
        Long before = times.lowerKey(top.getKey());
        if (Slope.of(points(times)).isPresent() || before == null) {
            return top.getKey();
        }
        long low = times.entrySet().stream()
                .filter(entry -> entry.getValue() - Collections.min(times.values()) < net / 3)
                .mapToLong(Map.Entry::getKey)
                .max()
                .orElse(before);
        return rounded(Math.sqrt((double) low * requireNonNullElse(times.higherKey(low), low)));
    }

    private static List<GrowthPlot.Point> points(NavigableMap<Long, Double> times) {
        return times.entrySet().stream()
                .map(entry -> new GrowthPlot.Point(
                        entry.getKey(),
                        BigDecimal.valueOf(Math.max(0.01, entry.getValue()))
                                .round(new MathContext(2))
                                .doubleValue()))
                .toList();
    }

    private Optional<Slowness> beside(Scaling way, Climb climb) throws IOException, InterruptedException {
        List<GrowthPlot.Point> yours = climb.points();
        Optional<Slope> slope = Slope.of(yours);
        GrowthPlot.Point top = slope.isPresent()
                ? climb.top()
                : new GrowthPlot.Point(climb.tooLarge(), LONGEST_RUN.toMillis() / 1000.0);
        long largest = rounded((double) way.size());
        NavigableMap<Long, Double> times = new TreeMap<>();
        for (long size : new TreeSet<>(
                List.of(yours.get(0).size(), top.size(), Math.max(top.size(), rounded(largest / 4.0)), largest))) {
            Path folder = trials.newFolder();
            Optional<Duration> time =
                    base.reference.timeOn(Reference.write(way.at().apply(size), like, folder), folder);
            time.ifPresent(taken -> times.put(size, taken.toMillis() / 1000.0));
            FileUtils.deleteDirectory(folder.toFile());
        }
        List<GrowthPlot.Point> reference = points(times);
        // If the reference fails or is as slow, these inputs are probably not valid.
        if (!times.containsKey(top.size()) || times.getOrDefault(top.size(), 0.0) * 2 > top.seconds()) {
            return Optional.empty();
        }
        String sudden = String.format(
                Locale.ROOT,
                "It is too slow. Its time leaps from %s s at n = %,d to more than %s s at n = %,d, where the reference needs %s s.",
                Numbers.plain(climb.top().seconds()),
                climb.top().size(),
                Numbers.plain(top.seconds()),
                top.size(),
                Numbers.plain(Math.max(0.01, times.getOrDefault(top.size(), 0.0))));
        String hint = slope.map(known -> sentence(known, reference, top)).orElse(sudden)
                + (nameOf(way).equalsIgnoreCase("n") ? "" : " Here n stands for " + way.name() + ".");
        return Optional.of(new Slowness(
                hint,
                new GrowthPlot(nameOf(way), yours, reference, trials.limit().toMillis() / 1000.0),
                slope.isEmpty()));
    }

    private String sentence(Slope slope, List<GrowthPlot.Point> reference, GrowthPlot.Point top) {
        Growth declared = base.problem().umpire().growth();
        Optional<Slope> theirs = declared == null ? Slope.of(reference) : Optional.of(new Slope(declared.exponent()));
        String start = "It is too slow. The growth of its time is " + slope.words();
        if (theirs.isPresent() && slope.exponent() >= theirs.get().exponent() + TELLING_GAP) {
            return start + ", against " + (declared == null ? theirs.get().words() : declared.expect())
                    + " for the reference.";
        }
        GrowthPlot.Point last = reference.get(reference.size() - 1);
        return String.format(
                Locale.ROOT,
                "%s. It needs %s s at n = %,d, and the reference needs %s s at n = %,d.",
                start,
                Numbers.plain(top.seconds()),
                top.size(),
                Numbers.plain(last.seconds()),
                last.size());
    }
}
