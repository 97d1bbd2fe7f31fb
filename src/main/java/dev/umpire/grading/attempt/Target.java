package dev.umpire.grading.attempt;

import static java.util.Objects.requireNonNull;

import dev.umpire.account.Caller;
import dev.umpire.contest.Admissions;
import dev.umpire.contest.Contest;
import dev.umpire.contest.Participation;
import dev.umpire.grading.Placement;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.storage.Content;
import dev.umpire.problem.Outline;
import dev.umpire.problem.PartOutline;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An attempt as it was at one moment, with all that is needed to judge work for it and to take or refuse that work.
 *
 * @param judgingId the id of the {@link dev.umpire.grading.JudgingRevision}
 * @param problem that revision, or the case's own if that one lacks the attempt's part or mode
 * @param answer null when the revision that judges makes its cases differently, so that it must compute the answer anew
 * @param contests see {@link Admissions#CONTESTS_OF_ATTEMPT}
 */
public record Target(
        long attemptId,
        Versions versions,
        Placement placement,
        AttemptStatus status,
        long judgingId,
        Outline problem,
        PartOutline part,
        @Nullable Content answer,
        List<Participation> contests) {
    /** The {@code xmin} of the attempt's row and of the problem's. PostgreSQL changes it with every update. */
    public record Versions(long attempt, long problem) {}

    /** Null for practice. */
    public @Nullable Contest contest() {
        return placement.contestId() == null ? null : contests.get(0).contest();
    }

    public boolean requiresSource() {
        return placement.contestId() != null && contests.get(0).contest().requireSource && !problem.isGame();
    }

    /** Gives the refusal of an output or a move that arrived at {@code stamp}. Empty when the attempt takes it. */
    public Optional<Refusal> refusal(Caller sender, Instant stamp) {
        if (!sender.mayEnter(placement.contestId())) {
            return Optional.of(requireNonNull(sender.exam()).shut());
        }
        AttemptState state = status.stateAt(stamp);
        if (state != AttemptState.OPEN || status.triesLeft() <= 0) {
            return Optional.of(closed(state));
        }
        if (placement.contestId() == null) {
            return Admissions.refusalOfPractice(contests, problem, stamp);
        }
        return placement.byStaff() ? Optional.empty() : Admissions.refusalIn(contests.get(0), sender, problem, stamp);
    }

    private Refusal closed(AttemptState state) {
        String lost = problem.isGame() ? " This move was not stored." : " This output was not stored.";
        if (problem.isGame() && state == AttemptState.SPENT) {
            return Refusal.wrongState(
                            "The game of attempt " + attemptId + " is over. Open a new attempt to play again." + lost)
                    .onPages("This game is over. Get a new input to play again." + lost);
        }
        String why = switch (state) {
            case SOLVED -> " is already solved.";
            case ABANDONED -> " was abandoned.";
            case SPENT -> " is spent: it has no tries left.";
            case EXPIRED -> " expired at " + status.expiresAt() + ".";
            case OPEN -> " has its last tries held by outputs that are still being judged.";
        };
        boolean needsAnother = state != AttemptState.SOLVED && state != AttemptState.OPEN;
        return Refusal.wrongState("Attempt " + attemptId + why
                        + (needsAnother ? " Open a new attempt to get another input." : "") + lost)
                .onPages("This input" + why + (needsAnother ? " Get a new input." : "") + lost);
    }
}
