package dev.umpire.grading.submission;

import dev.umpire.contest.Feedback;
import dev.umpire.grading.counterexample.StoredSearch;
import dev.umpire.judge.Verdict;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A submission without its contents, joined to its contest and its current judgement. If either is missing its fields
 * are null, except that the contest's id is 0.
 *
 * @param hint what was found in an output itself
 * @param fullHint the same with what a search or its group adds
 * @param isSearching whether a search of its source, which may give a hint, has yet to end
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
        @Nullable Instant releasedAt,
        Instant submittedAt,
        @Nullable Verdict verdict,
        @Nullable BigDecimal score,
        @Nullable String message,
        @Nullable String staffMessage,
        @Nullable String hint,
        boolean hintPending,
        @Nullable String fullHint,
        boolean isSearching) {
    static final String SELECT = """
            select s.id, u.username, p.id, p.slug, s.part, s.attemptId, s.language, coalesce(k.id, 0L), k.slug, k.feedback, k.releasedAt,
                   s.submittedAt, j.verdict, j.score, j.message, j.staffMessage, j.hint, coalesce(j.hintPending, false),
                   %s, case when f.judgementId is not null and f.ending is null and (s.attemptId is null or s.sourceName is not null)
                            then true else false end
            from Submission s
            join Account u on u.id = s.accountId
            join Problem p on p.id = s.placement.problemId
            left join Contest k on k.id = s.placement.contestId
            left join Judgement j on j.submissionId = s.id and j.isCurrent
            left join StoredSearch f on f.judgementId = j.id
            left join GroupHint g on g.problemId = f.problemId and g.inputKey = f.inputKey
            """.formatted(StoredSearch.HINT);

    /** {@code seesCounterexamples} is asked only if the answer matters. */
    SubmissionView view(boolean forStaff, BooleanSupplier seesCounterexamples) {
        if (!forStaff && feedback != null && feedback.withholds(releasedAt, submittedAt)) {
            return new SubmissionView(
                    id,
                    username,
                    problem,
                    part,
                    attempt,
                    language,
                    contest,
                    SubmissionView.WITHHELD,
                    null,
                    null,
                    null,
                    null,
                    null,
                    false,
                    submittedAt,
                    null);
        }
        boolean hinted = forStaff || feedback == null || feedback.givesHints();
        boolean searched =
                (isSearching || !Objects.equals(hint, fullHint)) && (forStaff || seesCounterexamples.getAsBoolean());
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
                searched ? fullHint : hinted ? hint : null,
                (hinted && hintPending) || (searched && isSearching && fullHint == null),
                submittedAt,
                forStaff ? staffMessage : null);
    }
}
