package dev.umpire.judge;

import java.time.Duration;

/**
 * How a program did on one case.
 *
 * @param time its CPU time; for a run that was stopped for time, the time that it was allowed
 * @param stalled whether it was stopped by the clock rather than for its CPU time, as a program that waits is
 */
public record CaseResult(Outcome outcome, Duration time, boolean stalled) {
    public CaseResult(Outcome outcome, Duration time) {
        this(outcome, time, false);
    }

    public Verdict verdict() {
        return outcome.verdict();
    }

    /** The result that the same run would have had under a shorter time limit. */
    public CaseResult under(Duration limit) {
        return time.compareTo(limit) > 0 && verdict() != Verdict.JE && verdict() != Verdict.TLE
                ? new CaseResult(new Outcome(Verdict.TLE, null, null), time)
                : this;
    }
}
