package dev.umpire.platform;

import io.github.bucket4j.TimeMeter;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.InstantSource;
import java.util.concurrent.TimeUnit;

/** Makes the rate limits that features ask for, all on the injected clock and under one switch. */
@Singleton
public final class RateLimits {
    private final boolean enabled;
    private final TimeMeter time;

    public RateLimits(Environment environment, InstantSource clock) {
        this.enabled = areEnabled(environment);
        this.time = new TimeMeter() {
            @Override
            public long currentTimeNanos() {
                return TimeUnit.MILLISECONDS.toNanos(clock.millis());
            }

            @Override
            public boolean isWallClockBased() {
                return true;
            }
        };
    }

    public static boolean areEnabled(Environment environment) {
        return environment.isFirstOf("UMPIRE_RATE_LIMITS", "on", "off");
    }

    /** Allows each key {@code burst} uses at once, and gives one back every {@code interval}. */
    public RateLimit create(String what, int burst, Duration interval) {
        return new RateLimit(what, burst, interval, enabled, time);
    }
}
