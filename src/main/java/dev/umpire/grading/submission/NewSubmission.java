package dev.umpire.grading.submission;

import dev.umpire.account.Caller;
import dev.umpire.contest.Contest;
import dev.umpire.grading.Placement;
import dev.umpire.grading.StorageQuota;
import dev.umpire.grading.attempt.AttemptStatus;
import dev.umpire.grading.attempt.Target;
import dev.umpire.judge.Verdict;
import dev.umpire.platform.Refusal;
import java.time.Instant;
import java.util.Optional;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A submission on its way to the {@link SubmissionWriter}.
 *
 * @param target null for a program, which has no attempt
 * @param judgement null when a job is to judge it
 * @param alsoWrite gets the new id inside the transaction, to store what goes with it, such as its job. If it throws,
 *     the submission is not stored. It may be called again after a rollback.
 */
public record NewSubmission(
        Sent sent,
        Kind kind,
        Placement placement,
        StorageQuota.Purpose purpose,
        @Nullable Target target,
        @Nullable Judgement judgement,
        LongConsumer alsoWrite) {
    /**
     * What arrived in the request.
     *
     * @param at when the last byte arrived
     * @param source null unless a program came with an output
     * @param retryKey null unless a program's sender gave one
     */
    public record Sent(
            Caller sender,
            Instant at,
            Upload content,
            @Nullable Source source,
            @Nullable String retryKey) {
        long size() {
            return content.size() + (source == null ? 0 : source.text().size());
        }
    }

    /** The program that came with an output, and the name of its file. */
    public record Source(String name, Upload text) {}

    /** An output, or the moves of a game that has ended. */
    public static NewSubmission forAttempt(
            Sent sent, Target target, @Nullable Judgement judgement, LongConsumer alsoWrite) {
        String part = target.part().name();
        Kind kind = target.problem().isGame()
                ? new Kind.Game(target.attemptId(), part)
                : new Kind.Output(target.attemptId(), part);
        return new NewSubmission(
                sent,
                kind,
                target.placement(),
                StorageQuota.Purpose.of(target.contest()),
                target,
                judgement,
                alsoWrite);
    }

    /** Empty when its attempt and its contest take it. */
    Optional<Refusal> refusal() {
        return Optional.ofNullable(target)
                .flatMap(attempt -> attempt.refusal(sent.sender(), sent.at()).or(() -> lacksSource(attempt)));
    }

    private Optional<Refusal> lacksSource(Target attempt) {
        Contest contest = attempt.contest();
        if (contest == null || !attempt.requiresSource() || sent.source() != null) {
            return Optional.empty();
        }
        return Optional.of(Refusal.invalid("The contest " + contest.slug
                        + " wants the program beside each output. Nothing was stored, and no try was used.")
                .withAdvice("With curl, send -F output=@FILE -F source=@PROGRAM."));
    }

    /** What storing it makes of its attempt. A game that the judge broke off cannot go on, so it is closed. */
    AttemptStatus statusAfter(Target attempt) {
        AttemptStatus held = attempt.status().holdingTry();
        if (judgement == null) {
            return held;
        }
        AttemptStatus judged = held.afterFirst(judgement.verdict);
        return kind instanceof Kind.Game && judgement.verdict == Verdict.JE ? judged.abandoned(sent.at()) : judged;
    }
}
