package dev.umpire.grading.hint;

import java.time.Duration;

/** Tells whether wrong answers are arriving so fast that examining them all would slow the verdicts. */
final class Rush {
    private static final int ANSWERS = 20;
    private static final long WITHIN = Duration.ofSeconds(1).toNanos();

    /** When the last ones arrived, as a ring whose next place is also its oldest. */
    private final long[] arrivals = new long[ANSWERS];

    private long count;

    synchronized void note(long nanos) {
        arrivals[(int) (count++ % ANSWERS)] = nanos;
    }

    synchronized boolean isOn(long nanos) {
        return count >= ANSWERS && nanos - arrivals[(int) (count % ANSWERS)] < WITHIN;
    }
}
