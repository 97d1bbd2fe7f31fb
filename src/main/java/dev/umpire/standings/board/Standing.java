package dev.umpire.standings.board;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One row of a leaderboard, as it is sent.
 *
 * @param solved the number of problems with every part accepted
 * @param penalty minutes; 0 unless the board is ranked by ICPC rules
 * @param adjustment the share of the score that was given by hand; null for none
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
     * One student on one problem. What does not apply is null and is not sent: a page may have a thousand cells.
     *
     * @param contest on a course's board
     * @param pending submissions that are frozen or not yet judged
     * @param minute of the solve, under ICPC scoring
     * @param first whether nobody solved it earlier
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
