package dev.umpire.grading.hint;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class RushTest {
    @Test
    void twentyWrongAnswersWithinASecondAreARushUntilThatSecondIsOver() {
        Rush rush = new Rush();
        long tick = Duration.ofMillis(10).toNanos();
        for (int answer = 0; answer < 20; answer++) {
            assertThat(rush.isOn(answer * tick)).isFalse();
            rush.note(answer * tick);
        }
        assertThat(rush.isOn(99 * tick)).isTrue();
        assertThat(rush.isOn(100 * tick)).isFalse();
    }
}
