package dev.umpire.grading.hint;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class BurstDetectorTest {
    @Test
    void twentyWrongAnswersWithinASecondAreARushForTwoSecondsMore() {
        BurstDetector bursts = new BurstDetector();
        long tick = Duration.ofMillis(10).toNanos();
        for (int answer = 0; answer < 20; answer++) {
            assertThat(bursts.isBursting(answer * tick)).isFalse();
            bursts.record(answer * tick);
        }
        assertThat(bursts.isBursting((19 + 199) * tick)).isTrue();
        assertThat(bursts.isBursting((19 + 200) * tick)).isFalse();
    }

    @Test
    void eighteenASecondAreNeverOne() {
        BurstDetector bursts = new BurstDetector();
        long gap = Duration.ofSeconds(1).toNanos() / 18;
        for (int answer = 0; answer < 100; answer++) {
            bursts.record(answer * gap);
            assertThat(bursts.isBursting(answer * gap)).isFalse();
        }
    }
}
