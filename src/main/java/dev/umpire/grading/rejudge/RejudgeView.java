package dev.umpire.grading.rejudge;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A rejudge, with what it has found so far.
 *
 * @param contest null when it covers all
 * @param revision the number of the one that it judges by
 * @param done submissions, out of {@code total}
 * @param students those whose points for the problem change
 * @param fullScores the contests that go over to other points
 * @param withLowerNobody the last two as they would be with that choice; null unless it is ready
 * @param shownTo the closed contests whose students would come to see this hidden revision; empty unless it is ready
 * @param changes the submissions whose verdict or score changes
 * @param kept the submissions whose old judgement stays, because no new one could or should be given
 */
public record RejudgeView(
        long id,
        String problem,
        @Nullable String contest,
        int revision,
        Rejudge.Status status,
        long done,
        long total,
        List<StudentChange> students,
        List<FullScoreChange> fullScores,
        @Nullable GradeChanges withLowerNobody,
        List<String> shownTo,
        List<Change> changes,
        List<Kept> kept,
        Instant startedAt) {
    /** What one way of applying a rejudge does to grades. */
    public record GradeChanges(List<StudentChange> students, List<FullScoreChange> fullScores) {
        /** The students who gain anywhere, each counted once. */
        public long gaining() {
            return count(1);
        }

        /** The students who lose anywhere, each counted once. */
        public long losing() {
            return count(-1);
        }

        private long count(int direction) {
            return students.stream()
                    .filter(student -> student.after().compareTo(student.before()) == direction)
                    .map(StudentChange::username)
                    .distinct()
                    .count();
        }
    }

    /**
     * A student's points for the problem in one contest, or in practice, as the gradebook counts them.
     *
     * @param gradeBefore in the whole contest; null, like the next, in practice and for all but the contest's staff
     */
    public record StudentChange(
            String username,
            @Nullable String contest,
            BigDecimal before,
            BigDecimal after,
            @Nullable BigDecimal gradeBefore,
            @Nullable BigDecimal gradeAfter) {}

    /** The most that can be earned in a contest. */
    public record FullScoreChange(String contest, BigDecimal before, BigDecimal after) {}

    public GradeChanges grades() {
        return new GradeChanges(students, fullScores);
    }

    /** A submission's verdict and score. The part is null for a program. */
    public record Change(
            long submission,
            String username,
            @Nullable String part,
            String before,
            String after,
            BigDecimal scoreBefore,
            BigDecimal scoreAfter) {
        static Change of(Proposal one) {
            return new Change(
                    one.submissionId(),
                    one.username(),
                    one.part(),
                    one.before().verdict(),
                    one.after().verdict(),
                    one.before().score(),
                    one.after().score());
        }
    }

    /** A submission that keeps its verdict, and why. */
    public record Kept(
            long submission, String username, @Nullable String part, String verdict, String reason) {
        static Kept of(Proposal one) {
            return new Kept(
                    one.submissionId(),
                    one.username(),
                    one.part(),
                    one.before().verdict(),
                    requireNonNull(one.keptBecause()));
        }
    }
}
