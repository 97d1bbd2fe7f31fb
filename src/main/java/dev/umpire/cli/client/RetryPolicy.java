package dev.umpire.cli.client;

import dev.umpire.cli.terminal.Amounts;
import dev.umpire.cli.terminal.Terminal;
import java.time.Duration;

/** Exponential backoff for one request, within a total time. */
final class RetryPolicy {
    private static final Duration FIRST_PAUSE = Duration.ofMillis(250);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(5);

    private final Duration total;
    private Duration pause = FIRST_PAUSE;
    private long firstFailure;
    private int failures;

    RetryPolicy(Duration total) {
        this.total = total;
    }

    int failures() {
        return failures;
    }

    /**
     * Says what went wrong and pauses, or gives false at once if the pause would pass the total.
     *
     * @param asked the server's {@code Retry-After}
     */
    boolean pauseBeforeRetry(String trouble, Duration asked) throws InterruptedException {
        if (failures++ == 0) {
            firstFailure = System.nanoTime();
        }
        Duration next = asked.compareTo(pause) > 0 ? asked : pause;
        if (next.plusNanos(System.nanoTime() - firstFailure).compareTo(total) > 0) {
            return false;
        }
        Terminal.note(trouble + " Trying again in " + Amounts.time(next) + ".");
        Thread.sleep(next.toMillis());
        pause = Duration.ofMillis(Math.min(2 * pause.toMillis(), LONGEST_PAUSE.toMillis()));
        return true;
    }
}
