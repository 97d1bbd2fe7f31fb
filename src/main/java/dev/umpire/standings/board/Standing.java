package dev.umpire.standings.board;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One row of a leaderboard, as clients receive it.
 *
 * @param solved the number of problems with every part accepted
 * @param penalty in minutes; 0 unless the board is ranked by ICPC rules
 * @param adjustment the share of the score that staff gave by hand; null if there is none
 * @param problems a cell for each problem that the student has submitted to
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Standing(
        int rank,
        String username,
        BigDecimal score,
        int solved,
        long penalty,
        @Nullable BigDecimal adjustment,
        List<Cell> problems) {
    /**
     * One student's result on one problem. Fields that do not apply are null and omitted, since a page may have a
     * thousand cells.
     *
     * @param contest null unless the board is a course's
     * @param pending the number of submissions that are frozen or not yet judged
     * @param minute the contest minute of the solve, under ICPC scoring
     * @param first whether nobody solved the problem earlier
     */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Cell(
            @Nullable String contest,
            String problem,
            BigDecimal score,
            boolean solved,
            int submissions,
            @Nullable Integer pending,
            @Nullable Long minute,
            @Nullable Boolean first) {}
}
