package dev.umpire.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.verify.GrowthCurve.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** On a simulated machine, so that the real one plays no part. */
class GrowthTest {
    private static final int MACHINES = 500;

    /** The program starts in 70 ms and warms up in as many. */
    private static double usualOverhead(double work) {
        return 0.07 + Math.min(0.07, 2 * work);
    }

    /** A JVM starts in 50 ms, and goes on compiling through the first 50 ms of work. */
    private static DoubleUnaryOperator jvmOverhead(double warmUp) {
        return work -> 0.05 + warmUp * Math.min(1, Math.pow(work / 0.05, 0.25));
    }

    /**
     * Runs take up to 40% longer than they need, and now and then twice as long. On top of that the machine is slower by
     * up to {@code worst} times, for seconds on end.
     */
    private static final class NoisyMachine implements GrowthCurve.Stopwatch {
        private final int exponent;
        private final DoubleUnaryOperator overhead;
        private final double worst;
        private final Random random;
        private double slowness;
        private double secondsLeft;

        NoisyMachine(int exponent, DoubleUnaryOperator overhead, double worst, long seed) {
            this.overhead = overhead;
            this.exponent = exponent;
            this.worst = worst;
            this.random = new Random(seed);
        }

        @Override
        public OptionalDouble time(long size) {
            if (secondsLeft <= 0) {
                slowness = random.nextDouble() < 0.6 ? 1 + (worst - 1) * random.nextDouble() : 1;
                secondsLeft = 8 * random.nextDouble();
            }
            double slowdown = slowness * (1 + 0.4 * random.nextDouble()) * (random.nextInt(10) == 0 ? 2 : 1);
            double work = (exponent == 3 ? 1e-9 : 3e-8) * Math.pow((double) size, exponent);
            double seconds = Math.floor((overhead.applyAsDouble(work) + work) * slowdown * 100) / 100;
            secondsLeft -= seconds;
            return OptionalDouble.of(seconds);
        }
    }

    private static List<Result> results(int exponent, double expected, double worst) throws Exception {
        return results(exponent, expected, GrowthTest::usualOverhead, worst);
    }

    private static List<Result> results(int exponent, double expected, DoubleUnaryOperator overhead, double worst)
            throws Exception {
        List<Result> results = new ArrayList<>();
        for (long seed = 0; seed < MACHINES; seed++) {
            results.add(GrowthCurve.measure(new NoisyMachine(exponent, overhead, worst, seed), expected)
                    .map(GrowthCurve.Fit::result)
                    .orElse(Result.UNCLEAR));
        }
        return results;
    }

    @ParameterizedTest
    @CsvSource({"2, 1, 1, STEEPER, 99", "2, 1, 3, STEEPER, 90", "1, 2, 3, FLATTER, 90", "1, 0, 3, STEEPER, 90"})
    void aWrongGrowthIsNeverPassedAndMostlyTold(int exponent, double expected, double worst, Result told, int percent)
            throws Exception {
        assertThat(results(exponent, expected, worst))
                .doesNotContain(Result.AS_EXPECTED)
                .filteredOn(told::equals)
                .hasSizeGreaterThanOrEqualTo(MACHINES * percent / 100);
    }

    @ParameterizedTest
    @CsvSource({"0, 1, 99", "1, 1, 99", "2, 1, 95", "3, 1, 75", "0, 3, 95", "1, 3, 90", "2, 3, 75"})
    void aRightGrowthHardlyEverDrawsAWarning(int exponent, double worst, int percentPassed) throws Exception {
        List<Result> results = results(exponent, exponent, worst);

        assertThat(results)
                .filteredOn(result -> result == Result.STEEPER || result == Result.FLATTER)
                .hasSizeLessThanOrEqualTo(MACHINES / 200);
        assertThat(results)
                .filteredOn(Result.AS_EXPECTED::equals)
                .hasSizeGreaterThanOrEqualTo(MACHINES * percentPassed / 100);
    }

    /** The bundled sumgame's reference warms up for about 0.1 s. */
    @ParameterizedTest
    @CsvSource({"1, 0.1", "2, 0.1", "3, 0.1", "1, 0.15", "2, 0.15", "3, 0.15"})
    void aLongWarmUpIsNotTakenForFlatterGrowth(int exponent, double warmUp) throws Exception {
        assertThat(results(exponent, exponent, jvmOverhead(warmUp), 1))
                .doesNotContain(Result.FLATTER, Result.STEEPER)
                .filteredOn(Result.AS_EXPECTED::equals)
                .hasSizeGreaterThanOrEqualTo(MACHINES * 3 / 4);
    }

    @Test
    void aWarmUpHardlyEverHidesQuadraticGrowth() throws Exception {
        assertThat(results(2, 1, jvmOverhead(0.1), 1))
                .filteredOn(Result.STEEPER::equals)
                .hasSizeGreaterThanOrEqualTo(MACHINES * 99 / 100);
    }

    /** No size is left for a second try, so the first gets all the rounds. */
    @Test
    void aFewDrownedRoundsAtTheLargestSizeDoNotEndTheMeasuring() throws Exception {
        AtomicInteger largeRuns = new AtomicInteger();
        GrowthCurve.Stopwatch busyForAWhile = size -> {
            double work = (double) size / (1 << 30);
            int runs = work == 1 ? largeRuns.incrementAndGet() : largeRuns.get();
            boolean slowStart = size == 4 && runs >= 3 && runs <= 6;
            return OptionalDouble.of(0.01 + work + (slowStart ? 0.5 : 0));
        };

        assertThat(GrowthCurve.measure(busyForAWhile, 1).map(GrowthCurve.Fit::result))
                .contains(Result.AS_EXPECTED);
    }

    @Test
    void nothingIsClaimedWhenOnlySmallSizesRun() throws Exception {
        assertThat(GrowthCurve.measure(size -> size > 1000 ? OptionalDouble.empty() : OptionalDouble.of(0.07), 1))
                .isEmpty();
    }
}
