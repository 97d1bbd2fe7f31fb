package dev.umpire.grading.submission;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.umpire.contest.Feedback;
import dev.umpire.judge.Verdict;
import java.math.BigDecimal;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One of a submission's judgements.
 *
 * @param revision the number of the judging revision
 * @param rejudge the id of the rejudge that made the judgement; null if no rejudge did
 * @param staffMessage present only in responses to staff
 */
public record JudgementView(
        Verdict verdict,
        BigDecimal score,
        @Nullable String message,
        int revision,
        boolean current,
        @Nullable Long rejudge,
        Instant judgedAt,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String staffMessage) {
    JudgementView under(Feedback feedback) {
        return new JudgementView(
                verdict, score, feedback.message(verdict, message), revision, current, rejudge, judgedAt, staffMessage);
    }
}
