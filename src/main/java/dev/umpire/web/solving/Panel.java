package dev.umpire.web.solving;

import static java.util.Objects.requireNonNull;

import dev.umpire.contest.ContestView;
import dev.umpire.grading.attempt.AttemptView;
import dev.umpire.grading.attempt.StudentProgress;
import dev.umpire.grading.submission.Lateness;
import dev.umpire.grading.submission.SubmissionView;
import dev.umpire.grading.tryout.Tryouts;
import dev.umpire.judge.Excerpt;
import dev.umpire.judge.Transcript;
import dev.umpire.judge.files.SentFiles;
import dev.umpire.problem.Outline;
import dev.umpire.problem.PartOutline;
import dev.umpire.problemformat.Mode;
import dev.umpire.scoring.Scoring;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The part of a problem's page in which it is solved.
 *
 * @param query the page's query, with the part and the contest that apply
 * @param contest null for practice
 * @param otherParts the parts that count in the contest; empty unless they or their points differ from the problem's
 * @param obstacle why no input can be had; null when one can
 * @param programObstacle why no program can be sent; null when one can
 * @param programsLeft null for no limit
 * @param choices the viewer's running contests that list the problem, while the work counts in none of them
 * @param mustChoose whether no input can be had before one of those is chosen
 * @param input the input of the open attempt; null when none is open
 * @param game the game of the chosen part's newest attempt; null if there is none
 * @param sent the submission whose verdict is to be shown, if any
 * @param recent the viewer's submissions, newest first
 * @param running the id of their newest program that has no verdict yet, which the editor follows; null for none
 * @param programKey the idempotency key that recognises a program sent again from this page before its verdict
 */
public record Panel(
        Outline problem,
        ProblemQuery query,
        @Nullable ContestView contest,
        List<PartOutline> otherParts,
        @Nullable String obstacle,
        @Nullable String programObstacle,
        @Nullable Long programsLeft,
        List<ContestView> choices,
        boolean mustChoose,
        List<PartLine> parts,
        @Nullable Input input,
        @Nullable Transcript game,
        @Nullable Sent sent,
        List<SubmissionView> recent,
        @Nullable Long running,
        String programKey) {
    /** A part and the viewer's progress in it. An anonymous visitor has not begun. */
    public record PartLine(PartOutline rules, StudentProgress.PartProgress mine) {}

    public record Input(AttemptView attempt, long size, Excerpt start) {
        private static final long MOST_COPIED = 1 << 20;

        public boolean fitsTheClipboard() {
            return size <= MOST_COPIED;
        }
    }

    /** A submission just sent. It is {@code repeated} if the same bytes had been sent before. */
    public record Sent(SubmissionView submission, Lateness lateness, boolean repeated) {}

    /** Returns the chosen part. */
    public PartLine part() {
        return parts.stream()
                .filter(line -> line.rules().name().equals(query.part()))
                .findFirst()
                .orElseThrow();
    }

    /** Returns another part that is still unsolved, or null. */
    public @Nullable String nextPart() {
        return parts.stream()
                .filter(line -> !line.mine().solved())
                .map(line -> line.rules().name())
                .filter(name -> !name.equals(query.part()))
                .findFirst()
                .orElse(null);
    }

    public boolean takesAttempts() {
        return problem.handsOutCases() && contestTakes(problem.modeOfAttempts());
    }

    public boolean takesPrograms() {
        return problem.takesPrograms() && contestTakes(Mode.SOURCE);
    }

    public boolean offersTryouts() {
        return Tryouts.areOfferedBy(problem);
    }

    private boolean contestTakes(Mode mode) {
        return contest == null || contest.yours() == null || contest.modes().contains(mode);
    }

    public boolean outOfAttempts() {
        return Objects.equals(part().mine().attemptsLeft(), 0L);
    }

    /** What the problem is worth in the contest; null where its package says. */
    public @Nullable BigDecimal worth() {
        return contest == null ? null : contest.points().get(problem.slug());
    }

    public boolean needsSource() {
        return contest != null && contest.requireSource() && !problem.isGame();
    }

    public boolean offersDrills() {
        return problem.hasDrills() && !mustChoose && (contest == null || contest.drills() || contest.yours() == null);
    }

    public int nextMove() {
        return requireNonNull(game).turns().size() + 1;
    }

    public boolean countsPoints() {
        return contest == null || contest.scoring() == Scoring.POINTS;
    }

    public boolean waitsForVerdict() {
        return sent != null && sent.submission().pending();
    }

    /** Whether the list has a pending submission that nothing else on the page follows. */
    public boolean pollsRecent() {
        return !waitsForVerdict()
                && recent.stream().anyMatch(one -> one.pending() && !Objects.equals(running, one.id()));
    }

    /** The most bytes of a zip, or of several files, that the editor's form takes. */
    public long mostPackedBytes() {
        return SentFiles.MOST_BYTES;
    }
}
