package dev.umpire.counterexample;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.judge.CaseResult;
import dev.umpire.judge.Verdict;
import dev.umpire.shrink.edit.Scaling;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;

/** Times a program at rising sizes, until a run is long enough. After a run that is too long, it goes back halfway. */
final class Climb {
    static final Duration LONGEST_RUN = Duration.ofMillis(2500);

    private static final long SMALLEST = 4;
    private static final double ENOUGH_SECONDS = 0.7;
    private static final int MOST_RUNS = 30;
    private static final int MOST_TIMEOUTS = 3;

    private final NavigableMap<Long, Double> times = new TreeMap<>();
    private final long largest;

    /** The least size at which a run was stopped, or 0. */
    private long stoppedAt;

    private Climb(long largest) {
        this.largest = largest;
    }

    /** Empty if the program does not end well even at the smallest sizes. */
    static Optional<Climb> of(Sizes sizes, Scaling way) throws IOException, InterruptedException {
        Climb climb = new Climb(Sizes.largestOf(way));
        long size = SMALLEST;
        int timeouts = 0;
        for (int run = 0; run < MOST_RUNS && timeouts < MOST_TIMEOUTS && !climb.times.containsKey(size); run++) {
            boolean isFirst = climb.times.isEmpty();
            CaseResult result = sizes.isOver().getAsBoolean()
                    ? null
                    : sizes.run(way, size, isFirst ? LONGEST_RUN.dividedBy(4) : LONGEST_RUN);
            if (result != null && result.verdict() == Verdict.AC) {
                climb.times.put(size, result.time().toMillis() / 1000.0);
                size = climb.nextSize();
            } else if (result != null && result.verdict() == Verdict.TLE && !isFirst) {
                climb.stoppedAt = size;
                timeouts++;
                size = climb.nextSize();
            } else if (result != null && result.verdict() != Verdict.TLE && run == 0) {
                // The smallest size may be below the problem's limits.
                size *= 4;
            } else {
                break;
            }
        }
        return Optional.of(climb).filter(some -> !some.times.isEmpty());
    }

    private long nextSize() {
        long top = times.lastKey();
        double startUp = Collections.min(times.values());
        double net = times.lastEntry().getValue() - startUp;
        double step = top * (net < 0.02 ? 4.0 : 2.0);
        long larger = Sizes.rounded(
                stoppedAt > 0 && step >= stoppedAt ? (top + stoppedAt) / 2.0 : Math.min(step, (double) largest));
        if (net < ENOUGH_SECONDS && larger > top) {
            return larger;
        } else if (Slope.of(points()).isPresent()) {
            return top;
        }
        // The slope needs a second run that is neither too short nor too close to the longest.
        long low = times.entrySet().stream()
                .filter(entry -> entry.getValue() - startUp < net / 6)
                .mapToLong(Map.Entry::getKey)
                .max()
                .orElse(top);
        return Sizes.rounded(Math.sqrt((double) low * requireNonNullElse(times.higherKey(low), low)));
    }

    /** The runs that ended, by rising size. */
    List<GrowthPlot.Point> points() {
        return times.entrySet().stream()
                .map(entry -> GrowthPlot.Point.rounded(entry.getKey(), entry.getValue()))
                .toList();
    }

    GrowthPlot.Point top() {
        return GrowthPlot.Point.rounded(times.lastKey(), times.lastEntry().getValue());
    }

    /** The size, close to the top, at which a run was stopped. */
    OptionalLong leapsAt() {
        return stoppedAt > times.lastKey() && stoppedAt <= 2 * times.lastKey()
                ? OptionalLong.of(stoppedAt)
                : OptionalLong.empty();
    }
}
