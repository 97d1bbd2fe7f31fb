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
public final class Appeals {
    /**
     * An output beside the expected one. Without a difference to show, both excerpts are of the start.
     *
     * @param revision the number of the one that gives the expected output
     * @param computing whether that is still being made; ask again shortly
     * @param failure why it could not be made; null otherwise
     * @param ownValidator whether the package's validator judges, so that other outputs may be right too
     * @param difference null when the comparison finds none, or none was made
     * @param expected null while it is computed, and after a failure
     */
    public record Comparison(
            int revision,
            boolean computing,
            @Nullable String failure,
            boolean ownValidator,
            @Nullable String difference,
            Excerpt sent,
            @Nullable Excerpt expected) {}

    /** The answer is null while it is computed, and after a failure. */
    private record Expectation(
            Outline problem,
            String part,
            @Nullable Content answer,
            @Nullable String failure) {}

    private static final int FIRST_LINES = 8;

    private final Submissions submissions;
    private final Access access;
    private final Problems problems;
    private final ContentStore contents;
    private final Jobs jobs;
    private final RenewAnswerJob renewal;

    Appeals(
            Submissions submissions,
            Access access,
            Problems problems,
            ContentStore contents,
            Jobs jobs,
            RenewAnswerJob renewal) {
        this.submissions = submissions;
        this.access = access;
        this.problems = problems;
        this.contents = contents;
        this.jobs = jobs;
        this.renewal = renewal;
    }

    public boolean mayLookInto(Caller caller, Submission submission) {
        return access.isStaff(caller, submission.placement);
    }

    public Comparison compare(Caller caller, long id) throws IOException {
        Submission submission = submissions.stored(caller, id);
        Expectation expectation = expectation(caller, submission);
        Bytes raw = () -> contents.open(submission.content);
        Bytes sent = raw.decoded();
        int revision = expectation.problem().revision();
        ComparisonRules rules =
                expectation.problem().chosenPart(expectation.part()).rules();
        Content answer = expectation.answer();
        if (answer == null) {
            return new Comparison(
                    revision,
                    expectation.failure() == null,
                    expectation.failure(),
                    rules == null,
                    null,
                    Excerpt.start(sent, FIRST_LINES),
                    null);
        }
        Bytes expected = () -> contents.open(answer);
        Difference difference = rules == null
                ? null
                : OutputJudge.firstDifference(expected, sent, rules).orElse(null);
        if (difference == null) {
            return new Comparison(
                    revision,
                    false,
                    null,
                    rules == null,
                    null,
                    Excerpt.start(sent, FIRST_LINES),
                    Excerpt.start(expected, FIRST_LINES));
        }
        return new Comparison(
                revision,
                false,
                null,
                false,
                difference.staffMessage(),
                Excerpt.at(sent, difference),
                Excerpt.at(expected, difference));
    }

    /** The whole expected output. */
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
