package dev.umpire.testing;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.atomic.AtomicReference;

/** Stands still until a test moves it. As a bean it replaces the system's clock. */
@Singleton
public class TestClock implements InstantSource {
    private final AtomicReference<Instant> now = new AtomicReference<>(Instant.parse("2027-03-01T09:00:00Z"));
    private volatile boolean ticking;

    @Override
    public Instant instant() {
        return ticking ? now.updateAndGet(instant -> instant.plus(1, ChronoUnit.MICROS)) : now.get();
    }

    /** No two readings are the same meanwhile, as on a real clock. Afterwards it stands at the next second. */
    public void tickDuring(Runnable action) {
        ticking = true;
        try {
            action.run();
        } finally {
            ticking = false;
            now.updateAndGet(instant -> instant.truncatedTo(ChronoUnit.SECONDS).plusSeconds(1));
        }
    }

    /** Never back: the tests share it. */
    public void advanceTo(Instant later) {
        assertThat(later).isAfterOrEqualTo(now.getAndSet(later));
    }

    public void advance(Duration time) {
        now.updateAndGet(instant -> instant.plus(time));
    }
}
