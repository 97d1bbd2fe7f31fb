package dev.umpire.scoring;

import java.math.BigDecimal;
import java.util.List;
import java.util.Set;

/**
 * One row of a leaderboard.
 *
 * @param solved the number of problems with every part accepted
 * @param penalty minutes; always 0 under points scoring
 * @param problems a cell for each problem that the student has submitted to, by slug
 */
public record Standing(int rank, String username, BigDecimal score, int solved, int penalty, List<Cell> problems) {
    public record Cell(String problem, BigDecimal score, boolean solved, long submissions) {}

    public Standing withCellsFor(Set<String> slugs) {
        return new Standing(
                rank,
                username,
                score,
                solved,
                penalty,
                problems.stream().filter(cell -> slugs.contains(cell.problem())).toList());
    }
}
