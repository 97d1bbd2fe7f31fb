package dev.umpire.standings.gradebook;

import dev.umpire.contest.ContestOutline;
import dev.umpire.course.EnrolledStudent;
import dev.umpire.scoring.Weights;
import java.math.BigDecimal;
import java.util.List;

/**
 * A course's grades: a line for each enrolled student, and in it a score for each contest.
 *
 * @param plainSum whether every total is just the sum of the scores
 */
public record Gradebook(List<ContestOutline> contests, List<Line> lines, boolean plainSum) {

    /** The scores, like the total's statuses, are in the order of the contests. */
    public record Line(EnrolledStudent student, List<BigDecimal> scores, Weights.Total total) {

        public Weights.GradeStatus status(int column) {
            return total.statuses().get(column);
        }
    }
}
