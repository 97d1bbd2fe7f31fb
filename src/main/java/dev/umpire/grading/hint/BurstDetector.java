package dev.umpire.grading.hint;

import java.time.Duration;

/** Detects when wrong answers arrive so fast that finding their hints would slow down verdicts. */
final class BurstDetector {
    private static final int ANSWERS = 20;
    private static final long WITHIN = Duration.ofSeconds(1).toNanos();

    /** A burst lasts this much longer, to bridge a run of right answers or a stall of a newly started server. */
    private static final long COOLDOWN = Duration.ofSeconds(2).toNanos();

    /** A ring buffer of the latest arrival times. The next slot to be written holds the oldest. */
    private final long[] arrivals = new long[ANSWERS];

    private long count;
    private boolean seen;
    private long lastSeen;

    synchronized void record(long nanos) {
        arrivals[(int) (count++ % ANSWERS)] = nanos;
        if (count >= ANSWERS && nanos - arrivals[(int) (count % ANSWERS)] < WITHIN) {
            seen = true;
            lastSeen = nanos;
        }
    }

    synchronized boolean isBursting(long nanos) {
        return seen && nanos - lastSeen < COOLDOWN;
    }
}
