package dev.umpire.grading.hint;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class RushTest {
    @Test
    void twentyWrongAnswersWithinASecondAreARushForTwoSecondsMore() {
        Rush rush = new Rush();
        long tick = Duration.ofMillis(10).toNanos();
        for (int answer = 0; answer < 20; answer++) {
            assertThat(rush.isOn(answer * tick)).isFalse();
            rush.note(answer * tick);
        }
        assertThat(rush.isOn((19 + 199) * tick)).isTrue();
        assertThat(rush.isOn((19 + 200) * tick)).isFalse();
    }

    @Test
    void eighteenASecondAreNeverOne() {
        Rush rush = new Rush();
        long gap = Duration.ofSeconds(1).toNanos() / 18;
        for (int answer = 0; answer < 100; answer++) {
            rush.note(answer * gap);
            assertThat(rush.isOn(answer * gap)).isFalse();
        }
    }
}
