package dev.umpire.scoring;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One participant's totals.
 *
 * @param score in a course, the total by its weights
 * @param penalty in minutes; it and {@code lastMinute} are 0 unless the ranking is ICPC
 * @param adjustment the share of the score that staff gave by hand
 * @param reachedAt when the score last rose, or if it never did, the time of the sheet's first entry
 * @param cells one for each shown problem that the participant has submitted to
 */
public record Tally(
        BigDecimal score,
        int solved,
        long penalty,
        long lastMinute,
        BigDecimal adjustment,
        Instant reachedAt,
        List<Cell> cells) {
    /**
     * One participant's totals on one problem.
     *
     * @param solvedAt when the problem's last part was accepted, or null
     * @param solvedMinute that time in minutes since the participant's own start; 0 while it is unsolved
     * @param submissions the number of judged submissions; ICPC scoring counts none after the solve
     */
    public record Cell(
            Round round,
            Task task,
            BigDecimal score,
            @Nullable Instant solvedAt,
            long solvedMinute,
            int submissions,
            int pending) {}
}
