package dev.umpire.grading;

import dev.umpire.scoring.Period;
import java.math.BigDecimal;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A submission against its student's deadline as that stands now.
 *
 * @param deadline null outside contests, and for their staff
 * @param daysLate the days begun since then
 * @param worth its score less what lateness takes; null while it is pending
 */
public record Lateness(
        @Nullable Instant deadline, long daysLate, @Nullable BigDecimal worth) {
    static Lateness of(SubmissionView submission, @Nullable Period own) {
        BigDecimal score = submission.score();
        Instant stamp = submission.submittedAt();
        if (own == null) {
            return new Lateness(null, 0, score);
        }
        return new Lateness(
                own.deadline(),
                own.daysLate(stamp),
                score == null ? null : stamp.isAfter(own.closesAt()) ? BigDecimal.ZERO : own.worth(score, stamp));
    }
}
