package dev.umpire.judge;

import dev.umpire.run.Ending;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How a program did on one case.
 *
 * @param time its CPU time; for a run that was stopped for time, the time that it was allowed
 * @param ending null when it was cut short by a validator's rejection or fault
 */
public record CaseResult(
        Outcome outcome, Duration time, @Nullable Ending ending) {
    public CaseResult(Outcome outcome, Duration time) {
        this(outcome, time, null);
    }

    public Verdict verdict() {
        return outcome.verdict();
    }

    /** Whether it was stopped by the clock rather than for its CPU time, as a program that waits is. */
    public boolean stalled() {
        return ending != null && ending.cause() == Ending.Cause.WALL_TIME;
    }

    /** The result that the same run would have had under a shorter time limit. */
    public CaseResult under(Duration limit) {
        return time.compareTo(limit) > 0 && verdict() != Verdict.JE && verdict() != Verdict.TLE
                ? new CaseResult(new Outcome(Verdict.TLE, null, null), time, ending)
                : this;
    }
}
