package dev.umpire.problem;

import dev.umpire.compare.ComparisonRules;
import java.math.BigDecimal;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * A part of one revision.
 *
 * @param window the time to answer an input, or null for no limit
 * @param rules null when the package's own validator judges, which takes a job
 */
public record PartOutline(
        PoolId pool,
        BigDecimal points,
        @Nullable Duration window,
        int tries,
        @Nullable ComparisonRules rules) {

    public String name() {
        return pool.part();
    }
}
