package dev.umpire.cli.solve;

import static java.util.Objects.requireNonNull;

import dev.umpire.grading.attempt.AttemptState;
import dev.umpire.grading.attempt.AttemptView;
import dev.umpire.grading.counterexample.CounterexampleView;
import dev.umpire.grading.submission.Lateness;
import dev.umpire.grading.submission.SubmissionView;
import dev.umpire.judge.Verdict;
import java.math.BigDecimal;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What {@code solve} reports once there is a verdict.
 *
 * @param points all that the part is worth
 * @param lateness null for what came in time and counts as its score
 * @param counterexample null unless the output is wrong, and came with its source or ended the attempt
 * @param seconds the program's time
 * @param repeated whether an earlier run had sent the same output, so that this one cost no try
 * @param state of the attempt afterwards; null, like {@code submissionsLeft}, if the server could not be asked
 * @param nextPart null unless this one is solved and an unsolved one follows it
 */
record SolveResult(
        String problem,
        String part,
        @Nullable String contest,
        long attempt,
        long submission,
        String url,
        Verdict verdict,
        BigDecimal score,
        @Nullable BigDecimal points,
        @Nullable Lateness lateness,
        @Nullable String message,
        @Nullable String hint,
        boolean hintPending,
        @Nullable CounterexampleView counterexample,
        BigDecimal seconds,
        boolean repeated,
        @Nullable AttemptState state,
        @Nullable Integer submissionsLeft,
        @Nullable String nextPart) {
    static SolveResult of(
            ProblemSummary problem,
            StudentProgress progress,
            RemoteAttempt attempt,
            SubmissionView judged,
            @Nullable CounterexampleView counterexample,
            Duration time) {
        String part = attempt.view().part();
        AttemptView after = attempt.tryGet().orElse(null);
        boolean costNothing = after != null
                && after.submissionsLeft() == attempt.view().submissionsLeft()
                && judged.verdict() != Verdict.JE;
        return new SolveResult(
                judged.problem(),
                part,
                judged.contest(),
                attempt.view().id(),
                judged.id(),
                attempt.pageOf(judged),
                requireNonNull(judged.verdict()),
                judged.score() == null ? BigDecimal.ZERO : judged.score(),
                problem.part(part).map(ProblemSummary.Part::points).orElse(null),
                attempt.latenessOf(judged, progress.softDeadline()).orElse(null),
                judged.message(),
                judged.hint(),
                judged.hintPending(),
                counterexample,
                BigDecimal.valueOf(time.toMillis(), 3),
                attempt.outputWasKnown() && costNothing,
                after == null ? null : after.state(),
                after == null ? null : after.submissionsLeft(),
                judged.verdict() == Verdict.AC
                        ? problem.partAfter(part, progress.solved())
                                .map(ProblemSummary.Part::name)
                                .orElse(null)
                        : null);
    }
}
