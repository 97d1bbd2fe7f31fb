package dev.umpire.grading.submission;

import dev.umpire.contest.Feedback;
import dev.umpire.judge.Verdict;
import java.math.BigDecimal;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A submission without its contents, joined to its contest and its current judgement. If either is missing its fields
 * are null, except that the contest's id is 0.
 */
record SubmissionRow(
        long id,
        String username,
        long problemId,
        String problem,
        @Nullable String part,
        @Nullable Long attempt,
        @Nullable String language,
        long contestId,
        @Nullable String contest,
        @Nullable Feedback feedback,
        Instant submittedAt,
        @Nullable Verdict verdict,
        @Nullable BigDecimal score,
        @Nullable String message,
        @Nullable String staffMessage,
        @Nullable String hint,
        boolean hintPending) {
    static final String SELECT = """
            select s.id, u.username, p.id, p.slug, s.part, s.attemptId, s.language, coalesce(k.id, 0L), k.slug, k.feedback,
                   s.submittedAt, j.verdict, j.score, j.message, j.staffMessage, j.hint, coalesce(j.hintPending, false)
            from Submission s
            join Account u on u.id = s.accountId
            join Problem p on p.id = s.placement.problemId
            left join Contest k on k.id = s.placement.contestId
            left join Judgement j on j.submissionId = s.id and j.isCurrent
            """;

    SubmissionView view(boolean forStaff) {
        boolean hinted = forStaff || feedback == null || feedback.givesHints();
        return new SubmissionView(
                id,
                username,
                problem,
                part,
                attempt,
                language,
                contest,
                verdict == null ? "pending" : "judged",
                verdict,
                score,
                null,
                forStaff || feedback == null ? message : feedback.message(verdict, message),
                hinted ? hint : null,
                hinted && hintPending,
                submittedAt,
                forStaff ? staffMessage : null);
    }
}
