package dev.umpire.standings.gradebook;

import dev.umpire.contest.ContestOutline;
import dev.umpire.course.EnrolledStudent;
import java.math.BigDecimal;
import java.util.List;

/** A course's grades: a line for each enrolled student, and in it a score for each contest. */
public record Gradebook(List<ContestOutline> contests, List<Line> lines) {
    /** The scores are in the order of the contests. */
    public record Line(EnrolledStudent student, List<BigDecimal> scores) {
        public BigDecimal total() {
            return scores.stream().reduce(BigDecimal.ZERO, BigDecimal::add);
        }
    }
}
