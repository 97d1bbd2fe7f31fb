package dev.umpire.grading.submission;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.umpire.judge.Verdict;
import java.math.BigDecimal;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A submission with its current judgement. The verdict, score and message are null while it is pending or withheld.
 *
 * @param part null for a program, as is the attempt
 * @param language null unless the submission is a program
 * @param status {@code judged}, {@code pending}, or {@code withheld} until its contest releases the results
 * @param worth {@link Lateness#worth} if that differs from the score, or else null; the response to submitting may lack
 *     it
 * @param staffMessage present only in responses to staff
 */
public record SubmissionView(
        long id,
        String username,
        String problem,
        @Nullable String part,
        @Nullable Long attempt,
        @Nullable String language,
        @Nullable String contest,
        String status,
        @Nullable Verdict verdict,
        @Nullable BigDecimal score,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable BigDecimal worth,
        @Nullable String message,
        @Nullable String hint,
        boolean hintPending,
        Instant submittedAt,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String staffMessage) {
    static final String WITHHELD = "withheld";

    public boolean withheld() {
        return status.equals(WITHHELD);
    }

    /** Whether a verdict is about to come. */
    public boolean pending() {
        return verdict == null && !withheld();
    }

    public SubmissionView withMessage(String other) {
        return with(worth, other);
    }

    SubmissionView with(Lateness lateness) {
        return lateness.differsFrom(score) ? with(lateness.worth(), message) : this;
    }

    private SubmissionView with(@Nullable BigDecimal newWorth, @Nullable String newMessage) {
        return new SubmissionView(
                id,
                username,
                problem,
                part,
                attempt,
                language,
                contest,
                status,
                verdict,
                score,
                newWorth,
                newMessage,
                hint,
                hintPending,
                submittedAt,
                staffMessage);
    }
}
