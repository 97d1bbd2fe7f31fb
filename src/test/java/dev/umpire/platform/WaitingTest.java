package dev.umpire.platform;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class WaitingTest {
    private final Waiting waiting = new Waiting(Runnable::run);
    private final AtomicInteger value = new AtomicInteger();

    @Test
    void aSignalEndsTheWait() {
        CompletableFuture<Integer> result =
                waiting.until("topic", System.nanoTime() + Long.MAX_VALUE / 2, value::get, seen -> seen > 0);
        assertThat(result).isNotDone();
        value.set(1);
        waiting.signal("topic");
        assertThat(result).succeedsWithin(Duration.ofSeconds(10)).isEqualTo(1);
    }

    @Test
    void pastTheDeadlineThereIsStillOneLook() {
        assertThat(waiting.until("topic", System.nanoTime(), value::incrementAndGet, seen -> false))
                .isCompletedWithValue(1);
    }
}
