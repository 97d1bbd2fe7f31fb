package dev.umpire.grading.rejudge;

import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What applying a rejudge, or publishing other parts, does in one contest, or in practice.
 *
 * @param contestId {@link dev.umpire.scoring.Slot#NO_CONTEST} for practice, where {@code contest} is null
 * @param takesParts whether the contest goes over to the parts and points of the revision that judges
 * @param students those whose points change, or who gain or lose an AC
 * @param spared the submissions that keep their judgement so that nobody is lowered
 */
record Effect(
        long contestId,
        @Nullable String contest,
        boolean takesParts,
        Change fullScore,
        List<OnStudent> students,
        Set<Long> spared) {

    record Change(BigDecimal before, BigDecimal after) {
        /** 1 for a rise, -1 for a fall, and 0 for neither. */
        int direction() {
            return after.compareTo(before);
        }

        /** Both numbers, with {@code between} them. */
        String inWords(String between) {
            return before.stripTrailingZeros().toPlainString()
                    + between
                    + after.stripTrailingZeros().toPlainString();
        }
    }

    /**
     * The effect on one student.
     *
     * @param points for the problem, after any lateness
     * @param grade in the whole contest, with any adjustment
     * @param lostVerdict whether a submission of theirs is judged worse and is no AC, so that new work could do better
     */
    record OnStudent(long participantId, String username, Change points, Change grade, boolean lostVerdict) {
        /** Null when their grade stays as it was. */
        @Nullable
        String logDetail(String cause) {
            return grade.direction() == 0 ? null : cause + " changed the grade: " + grade.inWords(" -> ");
        }

        /** Tells the student how their points changed. */
        String inWords(boolean inContest) {
            String text = "Your points went from " + points.inWords(" to ") + ".";
            if (!inContest || grade.inWords(" ").equals(points.inWords(" "))) {
                return text;
            }
            return text
                    + (grade.direction() == 0
                            ? " Your grade there stays as it was."
                            : " Your grade there went from " + grade.inWords(" to ") + ".");
        }
    }
}
