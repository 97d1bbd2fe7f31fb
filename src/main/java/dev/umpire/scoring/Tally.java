package dev.umpire.scoring;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One student's totals.
 *
 * @param penalty in minutes; it and {@code lastMinute} are 0 unless the ranking is ICPC
 * @param adjustment the share of the score that was given by hand
 * @param reachedAt when the score last rose; without any, when the student began
 * @param cells one for each shown problem that the student has submitted to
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
     * One student on one problem.
     *
     * @param solvedAt when the last of its parts was accepted, or null
     * @param submissions those judged; under ICPC scoring, none after the solve
     */
    public record Cell(
            Round round,
            Task task,
            BigDecimal score,
            @Nullable Instant solvedAt,
            int submissions,
            int pending) {}
}
