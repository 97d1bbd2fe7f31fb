package dev.umpire.verify;

import dev.umpire.judge.Verdict;
import dev.umpire.problemformat.Numbers;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How each solution did on each part. A column covers the test group and the generated cases of its name.
 *
 * @param columns {@code sample}, then the parts and the groups of secret data
 */
public record SolutionTable(List<String> columns, List<Row> rows) {
    public static final SolutionTable EMPTY = new SolutionTable(List.of(), List.of());

    public boolean hasScores() {
        return rows.stream().anyMatch(row -> row.score() != null);
    }

    /**
     * One solution.
     *
     * @param score the points that a student would get for it; null unless the problem is a scoring one
     */
    public record Row(
            String solution, List<Cell> cells, @Nullable Double score) {
        public String pointsText() {
            return score == null ? "" : Numbers.plain(score);
        }
    }

    /**
     * One solution on one column.
     *
     * @param verdict the verdict of its first failure, or AC; null if it ran on none of the cases
     * @param seconds its longest CPU time
     */
    public record Cell(@Nullable Verdict verdict, double seconds) {}
}
