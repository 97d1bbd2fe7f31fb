package dev.umpire.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.OptionalDouble;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GrowthTest {
    /** Runs start in 70 ms and warm up in as many, take up to 40% longer, and now and then twice as long. */
    private static GrowthCurve.Stopwatch noisy(double exponent, double unit, long seed) {
        Random random = new Random(seed);
        return size -> {
            double slowdown = (1 + 0.4 * random.nextDouble()) * (random.nextInt(10) == 0 ? 2 : 1);
            double work = unit * Math.pow((double) size, exponent);
            return OptionalDouble.of(Math.floor((0.07 + Math.min(0.07, 2 * work) + work) * slowdown * 100) / 100);
        };
    }

    @ParameterizedTest
    @CsvSource({"0, 1e-9", "1, 3e-8", "2, 3e-8", "3, 1e-9"})
    void noiseHardlyEverMisleadsTwiceRunning(double exponent, double unit) throws Exception {
        int misled = 0;
        for (long seed = 0; seed < 200; seed++) {
            GrowthCurve.Stopwatch stopwatch = noisy(exponent, unit, seed);
            double first =
                    GrowthCurve.measure(stopwatch, exponent).orElseThrow().exponent();
            double second =
                    GrowthCurve.measure(stopwatch, exponent).orElseThrow().exponent();
            misled += Math.abs(first - exponent) > 0.5 && Math.abs(second - exponent) > 0.5 ? 1 : 0;
        }
        assertThat(misled).isLessThanOrEqualTo(1);
    }

    @Test
    void nothingIsClaimedWhenOnlySmallSizesRun() throws Exception {
        assertThat(GrowthCurve.measure(size -> size > 1000 ? OptionalDouble.empty() : OptionalDouble.of(0.07), 1))
                .isEmpty();
    }
}
