package dev.umpire.grading.rejudge;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A rejudge, with what it has found so far.
 *
 * @param contest null when it covers all
 * @param revision the number of the one that it judges by
 * @param done submissions, out of {@code total}
 * @param students those whose points for the problem change
 * @param changes the submissions whose verdict or score changes
 * @param kept the submissions whose old judgement stays, because no new one could or should be given
 */
public record RejudgeView(
        long id,
        String problem,
        @Nullable String contest,
        int revision,
        Rejudge.Status status,
        long done,
        long total,
        List<StudentChange> students,
        List<Change> changes,
        List<Kept> kept,
        Instant startedAt) {
    /** A student's points for the problem in one contest, or outside: their best on each part, before any lateness. */
    public record StudentChange(String username, @Nullable String contest, BigDecimal before, BigDecimal after) {}

    /** A submission's verdict and score. The part is null for a program. */
    public record Change(
            long submission,
            String username,
            @Nullable String part,
            String before,
            String after,
            BigDecimal scoreBefore,
            BigDecimal scoreAfter) {}

    /** A submission that keeps its verdict, and why. */
    public record Kept(
            long submission, String username, @Nullable String part, String verdict, String reason) {}
}
