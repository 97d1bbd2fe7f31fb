package dev.umpire.grading.rejudge;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A rejudge, with what it has found so far.
 *
 * @param contest null when the rejudge covers all contests and practice
 * @param revision the number of the judging revision
 * @param done how many of the {@code total} submissions have been rejudged
 * @param students the students whose points for the problem change
 * @param fullScores the contests whose full score changes
 * @param withLowerNobody the changes if nobody is to be lowered; null unless the rejudge is ready
 * @param shownTo the closed contests whose students would get to see this hidden revision; empty unless it is ready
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
        /** Counts the students who gain points anywhere. */
        public long gaining() {
            return count(1);
        }

        /** Counts the students who lose points anywhere. */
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
     * @param gradeBefore the grade in the whole contest; both grades are null in practice, and for all but the
     *     contest's staff
     */
    public record StudentChange(
            String username,
            @Nullable String contest,
            BigDecimal before,
            BigDecimal after,
            @Nullable BigDecimal gradeBefore,
            @Nullable BigDecimal gradeAfter) {}

    /** A change to the most that can be earned in a contest. */
    public record FullScoreChange(String contest, BigDecimal before, BigDecimal after) {}

    public GradeChanges grades() {
        return new GradeChanges(students, fullScores);
    }

    /** A change to a submission's verdict or score. The part is null for a program. */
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
