package dev.umpire.grading.appeal;

import dev.umpire.account.Caller;
import dev.umpire.compare.ComparisonRules;
import dev.umpire.compare.Difference;
import dev.umpire.grading.Access;
import dev.umpire.grading.submission.Judgement;
import dev.umpire.grading.submission.Kind;
import dev.umpire.grading.submission.Submission;
import dev.umpire.grading.submission.Submissions;
import dev.umpire.judge.Bytes;
import dev.umpire.judge.Excerpt;
import dev.umpire.judge.OutputJudge;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.jobs.Jobs;
import dev.umpire.platform.storage.Content;
import dev.umpire.platform.storage.ContentStore;
import dev.umpire.problem.Outline;
import dev.umpire.problem.Problems;
import dev.umpire.problem.pool.Case;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Shows staff a submission beside what was expected. */
@Singleton
public record Appeals(
        Submissions submissions,
        Access access,
        Problems problems,
        ContentStore contents,
        Jobs jobs,
        RenewAnswerJob renewal) {
    /**
     * An output beside the expected output. When there is no difference to show, both excerpts start at the first line.
     *
     * @param revision the number of the revision that gives the expected output
     * @param computing whether the expected output is still being computed, so that the client should ask again
     * @param failure why the expected output could not be computed, or null
     * @param ownValidator whether the package's validator judges, so that other outputs may be right too
     * @param difference null when the outputs do not differ, or were not compared
     * @param expected null while the expected output is being computed, and after a failure
     */
    public record Comparison(
            int revision,
            boolean computing,
            @Nullable String failure,
            boolean ownValidator,
            @Nullable String difference,
            Excerpt sent,
            @Nullable Excerpt expected) {}

    /** The expected output of a submission. The answer is null while it is being computed, and after a failure. */
    private record Expectation(
            Outline problem,
            String part,
            @Nullable Content answer,
            @Nullable String failure) {}

    private static final int FIRST_LINES = 8;

    public boolean mayLookInto(Caller caller, Submission submission) {
        return access.isStaff(caller, submission.placement);
    }

    public Comparison compare(Caller caller, long id) throws IOException {
        Submission submission = submissions.stored(caller, id);
        Expectation expectation = expectation(caller, submission);
        Bytes raw = () -> contents.open(submission.content);
        Bytes sent = raw.decoded();
        ComparisonRules rules =
                expectation.problem().chosenPart(expectation.part()).rules();
        Content answer = expectation.answer();
        Bytes expected = answer == null ? null : () -> contents.open(answer);
        Difference difference = expected == null || rules == null
                ? null
                : OutputJudge.firstDifference(expected, sent, rules).orElse(null);
        return new Comparison(
                expectation.problem().revision(),
                answer == null && expectation.failure() == null,
                expectation.failure(),
                rules == null,
                difference == null ? null : difference.staffMessage(),
                difference == null ? Excerpt.start(sent, FIRST_LINES) : Excerpt.at(sent, difference),
                expected == null ? null : answerExcerpt(expected, difference));
    }

    private static Excerpt answerExcerpt(Bytes text, @Nullable Difference difference) throws IOException {
        return difference == null ? Excerpt.start(text, FIRST_LINES) : Excerpt.inAnswer(text, difference);
    }

    /** Returns the whole expected output, or refuses with 503 while it is being computed. */
    public Content answer(Caller caller, long id) {
        Expectation expectation = expectation(caller, submissions.stored(caller, id));
        if (expectation.answer() != null) {
            return expectation.answer();
        }
        throw expectation.failure() == null
                ? Refusal.unavailable(
                        "The expected output is being computed. Ask again in a moment.", Duration.ofSeconds(1))
                : Refusal.wrongState("There is no expected output. " + expectation.failure());
    }

    private Expectation expectation(Caller caller, Submission submission) {
        if (!mayLookInto(caller, submission)) {
            throw Refusal.notFound("Only staff see what was expected.");
        }
        if (submission.kind() instanceof Kind.Program) {
            throw Refusal.wrongState("A program has no one expected output. Its cases say how it did on each.");
        }
        if (submission.kind() instanceof Kind.Game) {
            throw Refusal.wrongState("A game has no expected output. Its attempt lists the moves and the replies.");
        }
        Case given = submission.givenCase();
        Outline judging = problems.outline(Transactions.call(() -> Judgement.currentOf(submission.id))
                .map(judgement -> judgement.revisionId)
                .orElse(given.revisionId));
        if (judging.revisionId() == given.revisionId) {
            return new Expectation(judging, given.part, given.answer, null);
        }
        Optional<RenewedAnswer> renewed = RenewedAnswer.of(given.id, judging.revisionId());
        if (renewed.isEmpty()) {
            jobs.add(renewal, RenewAnswerJob.key(given.id, judging.revisionId()));
            jobs.wake();
            return new Expectation(judging, given.part, null, null);
        }
        return new Expectation(judging, given.part, renewed.get().answer, renewed.get().failure);
    }
}
