package dev.umpire.grading.hint;

import java.time.Duration;

/** Tells whether wrong answers are arriving so fast that examining them would slow the verdicts. */
final class Rush {
    private static final int ANSWERS = 20;
    private static final long WITHIN = Duration.ofSeconds(1).toNanos();

    /** Long enough to bridge a run of right answers, or a stall of a server that has just started. */
    private static final long LINGERING = Duration.ofSeconds(2).toNanos();

    /** When the last ones arrived, as a ring whose next place is also its oldest. */
    private final long[] arrivals = new long[ANSWERS];

    private long count;
    private boolean seen;
    private long lastSeen;

    synchronized void note(long nanos) {
        arrivals[(int) (count++ % ANSWERS)] = nanos;
        if (count >= ANSWERS && nanos - arrivals[(int) (count % ANSWERS)] < WITHIN) {
            seen = true;
            lastSeen = nanos;
        }
    }

    synchronized boolean isOn(long nanos) {
        return seen && nanos - lastSeen < LINGERING;
    }
}
