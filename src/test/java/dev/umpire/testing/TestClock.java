package dev.umpire.testing;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.concurrent.atomic.AtomicReference;

/** Stands still until a test moves it. As a bean it replaces the system's clock. */
@Singleton
public class TestClock implements InstantSource {
    private final AtomicReference<Instant> now = new AtomicReference<>(Instant.parse("2027-03-01T09:00:00Z"));

    @Override
    public Instant instant() {
        return now.get();
    }

    /** Never back: the tests share it. */
    public void advanceTo(Instant later) {
        assertThat(later).isAfterOrEqualTo(now.getAndSet(later));
    }

    public void advance(Duration time) {
        now.updateAndGet(instant -> instant.plus(time));
    }
}
