package dev.umpire.grading.rejudge;

import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The effect of a rejudge, or of publishing new parts, on one contest or on practice.
 *
 * @param contestId {@link dev.umpire.scoring.Slot#NO_CONTEST} for practice, where {@code contest} is null
 * @param takesParts whether the contest switches to the parts and points of the judging revision
 * @param students the students whose points change, or who gain or lose an AC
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
        /** Returns 1 for a rise, -1 for a fall, and 0 for no change. */
        int direction() {
            return after.compareTo(before);
        }

        /** Formats the two numbers with a separator between them. */
        String inWords(String between) {
            return before.stripTrailingZeros().toPlainString()
                    + between
                    + after.stripTrailingZeros().toPlainString();
        }
    }

    /**
     * The effect on one student.
     *
     * @param points their points for the problem, after any late penalty
     * @param grade their grade in the whole contest, with any adjustment
     * @param lostVerdict whether one of their submissions gets a worse result that is not AC, so new work could do
     *     better
     */
    record OnStudent(long participantId, String username, Change points, Change grade, boolean lostVerdict) {
        /** Returns the text for the grade log, or null if the grade does not change. */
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
