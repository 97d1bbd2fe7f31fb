package dev.umpire.counterexample;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;

class SlopeTest {
    /** Times as they are reported: in hundredths of a second, on top of a start-up. */
    private static Optional<String> wordsFor(double startUp, DoubleUnaryOperator seconds, long... sizes) {
        return Slope.of(Arrays.stream(sizes)
                        .mapToObj(size -> new GrowthPlot.Point(
                                size, Math.round(100 * (startUp + seconds.applyAsDouble((double) size))) / 100.0))
                        .toList())
                .map(Slope::words);
    }

    @Test
    void theStartUpDoesNotFlattenTheSlope() {
        assertThat(wordsFor(0.08, n -> n * n / 4e8, 4, 1000, 5000, 10_000, 20_000))
                .contains("about n^2");
        assertThat(wordsFor(0.02, n -> n * n * n / 1e8, 4, 64, 200, 500)).contains("about n^3");
    }

    @Test
    void aLogarithmIsNotTakenForAPower() {
        assertThat(wordsFor(0.01, n -> n * Math.log(n) / 1e7, 4, 60_000, 200_000, 1_000_000))
                .contains("about n or n log n");
    }

    @Test
    void doublingWithEachStepIsExponential() {
        assertThat(wordsFor(0.01, n -> Math.pow(2, n) / 1e7, 4, 16, 20, 24).orElseThrow())
                .contains("exponential");
    }

    @Test
    void timesThatDoNotLieOnALineSayNothing() {
        assertThat(wordsFor(0.01, n -> n < 50_000 ? n / 4e5 : 0.6 + n / 1e6, 4, 45_000, 55_000, 120_000))
                .isEmpty();
    }

    @Test
    void aSteepRiseAtALargeSizeIsNotCalledExponential() {
        assertThat(wordsFor(0.01, n -> Math.pow(n / 64_000, 7), 4, 50_000, 64_000))
                .isEmpty();
    }

    @Test
    void timesWithinTheNoiseSayNothing() {
        assertThat(wordsFor(0.01, n -> n * n / 1e8, 4, 500, 1000, 2000)).isEmpty();
    }
}
