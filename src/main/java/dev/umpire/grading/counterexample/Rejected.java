package dev.umpire.grading.counterexample;

import dev.umpire.grading.attempt.Attempt;
import dev.umpire.grading.submission.Judgement;
import dev.umpire.grading.submission.Kind;
import dev.umpire.grading.submission.Submission;
import dev.umpire.judge.files.AttachedSource;
import dev.umpire.platform.Sql;
import dev.umpire.platform.Transactions;
import dev.umpire.problem.PartOutline;
import dev.umpire.problem.Problems;
import dev.umpire.run.language.Languages;
import java.time.Instant;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A submission that has something to refute, with its judgement.
 *
 * @param attempt null for a program
 * @param isInputShared whether the attempt's input is the same for everybody, and so stays a secret
 */
record Rejected(
        Submission submission,
        Judgement judgement,
        @Nullable Attempt attempt,
        boolean isInputShared) {
    private static final String REVISION_OF_CASE = "select revision_id from cases where id = ?";

    static Rejected of(Submission submission, Judgement judgement, Problems problems) {
        Long attemptId = submission.kind().attemptId();
        if (attemptId == null) {
            return new Rejected(submission, judgement, null, false);
        }
        Attempt attempt = Transactions.call(() -> Attempt.findById(attemptId));
        long madeBy = Sql.read(REVISION_OF_CASE, row -> row.getLong(1), attempt.caseId)
                .get(0);
        boolean isShared = Stream.of(madeBy, judgement.revisionId)
                .flatMap(revision -> problems.outline(revision).part(attempt.part).stream())
                .anyMatch(part -> part.inputs() != PartOutline.Inputs.GENERATED);
        return new Rejected(submission, judgement, attempt, isShared);
    }

    /** Says why there is nothing to search for, if that is so. */
    static Optional<String> whyNot(Submission submission, Judgement judgement) {
        return Optional.ofNullable(
                switch (judgement.verdict) {
                    case AC -> "The submission was accepted.";
                    case CE -> "The program does not compile, so it cannot be run on any input.";
                    case JE -> "The judge failed on this submission, so it is not known to be wrong.";
                    default ->
                        submission.kind() instanceof Kind.Game
                                ? "A game has no counterexample. Its moves and replies show where it was lost."
                                : null;
                });
    }

    /** Whether it is a program in a language that Umpire runs, or came with a source that may be one. */
    static boolean hasProgram(Submission submission) {
        return Optional.ofNullable(submission.kind().language())
                        .flatMap(Languages::ofCode)
                        .isPresent()
                || (submission.sourceName != null && AttachedSource.mayBeProgram(submission.sourceName));
    }

    long problemId() {
        return submission.placement.problemId();
    }

    /** Whether it is an output whose input may be shown with its answer. */
    boolean mayUseOwnInput(Instant now) {
        return attempt != null && !isInputShared && !attempt.status.isOpenAt(now);
    }

    /** Whether it is an output whose input could be shown once its attempt is over. */
    boolean awaitsAttempt(Instant now) {
        return attempt != null && !isInputShared && attempt.status.isOpenAt(now);
    }
}
