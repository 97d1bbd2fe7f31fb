package dev.umpire.platform;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import io.github.bucket4j.EstimationProbe;
import io.github.bucket4j.TimeMeter;
import java.time.Duration;

/** A token bucket for each key, in this node's memory. */
public final class RateLimit {
    private static final int MOST_KEYS = 200_000;

    private final String what;
    private final int burst;
    private final Duration interval;
    private final boolean enabled;
    private final TimeMeter time;
    private final Cache<String, Bucket> buckets;

    RateLimit(String what, int burst, Duration interval, boolean enabled, TimeMeter time) {
        this.what = what;
        this.burst = burst;
        this.interval = interval;
        this.enabled = enabled;
        this.time = time;
        this.buckets = Caffeine.newBuilder()
                .executor(Runnable::run)
                .maximumSize(MOST_KEYS)
                .ticker(time::currentTimeNanos)
                .expireAfterAccess(interval.multipliedBy(burst))
                .build();
    }

    /** Counts one use, or refuses with 429. */
    public void take(String key) {
        if (enabled) {
            ConsumptionProbe probe = bucket(key).tryConsumeAndReturnRemaining(1);
            if (!probe.isConsumed()) {
                throw refusal(probe.getNanosToWaitForRefill());
            }
        }
    }

    /** Refuses with 429 if the limit is reached, without counting a use. */
    public void check(String key) {
        if (enabled) {
            EstimationProbe probe = bucket(key).estimateAbilityToConsume(1);
            if (!probe.canBeConsumed()) {
                throw refusal(probe.getNanosToWaitForRefill());
            }
        }
    }

    /** Counts one use if any is left, and refuses nothing. */
    public void count(String key) {
        if (enabled) {
            bucket(key).tryConsume(1);
        }
    }

    public boolean isUsedUp(String key) {
        return enabled && bucket(key).getAvailableTokens() < 1;
    }

    private Bucket bucket(String key) {
        return buckets.get(
                key,
                unused -> Bucket.builder()
                        .addLimit(limit -> limit.capacity(burst).refillGreedy(1, interval))
                        .withCustomTimePrecision(time)
                        .build());
    }

    private Refusal refusal(long nanosToWait) {
        long seconds = Math.max(1, (long) Math.ceil(nanosToWait / 1e9));
        long perMinute = Duration.ofMinutes(1).dividedBy(interval);
        String then = perMinute > 0 ? perMinute + " a minute" : "one every " + interval.toMinutes() + " minutes";
        return new Refusal(
                429,
                "Too many " + what + ": the limit is " + burst + " at once, then " + then + ". Try again in " + seconds
                        + " s.",
                Duration.ofSeconds(seconds));
    }
}
