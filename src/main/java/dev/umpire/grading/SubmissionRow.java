package dev.umpire.grading;

import dev.umpire.judge.Verdict;
import java.math.BigDecimal;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A submission without its contents, joined to its current judgement, whose fields are null while it is pending. */
record SubmissionRow(
        long id,
        String username,
        long problemId,
        String problem,
        String part,
        long attempt,
        Instant submittedAt,
        @Nullable Verdict verdict,
        @Nullable BigDecimal score,
        @Nullable String message,
        @Nullable String staffMessage) {

    static final String SELECT = """
            select s.id, u.username, p.id, p.slug, a.part, a.id, s.submittedAt, j.verdict, j.score, j.message,
                   j.staffMessage
            from Submission s
            join Attempt a on a.id = s.attemptId
            join Account u on u.id = s.accountId
            join Problem p on p.id = a.problemId
            left join Judgement j on j.submissionId = s.id and j.isCurrent
            """;

    SubmissionView view(boolean forStaff) {
        return new SubmissionView(
                id,
                username,
                problem,
                part,
                attempt,
                null,
                verdict == null ? "pending" : "judged",
                verdict,
                score,
                message,
                null,
                false,
                submittedAt,
                forStaff ? staffMessage : null);
    }
}
