package dev.umpire.problem;

import dev.umpire.compare.ComparisonRules;
import dev.umpire.problem.pool.PoolId;
import dev.umpire.problemformat.Part;
import java.math.BigDecimal;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * A part of one revision.
 *
 * @param window the time to answer an input, or null for no limit
 * @param rules null when the package's own validator judges, which takes a job
 * @param casesOriginId the first revision that made the same cases for this part; often its own
 */
public record PartOutline(
        PoolId pool,
        BigDecimal points,
        Inputs inputs,
        @Nullable Duration window,
        int tries,
        @Nullable ComparisonRules rules,
        long casesOriginId) {
    /** The kinds of {@link Part.Inputs}. */
    public enum Inputs {
        GENERATED,
        FIXED,
        SECRET;

        public static Inputs of(Part part) {
            if (part.inputs() instanceof Part.Fixed) {
                return FIXED;
            }
            return part.generator().isPresent() ? GENERATED : SECRET;
        }
    }

    /** Whether the other part, of any revision, has this name and makes the same inputs and answers. */
    public boolean hasCasesOf(PartOutline other) {
        return name().equals(other.name()) && casesOriginId == other.casesOriginId;
    }

    public String name() {
        return pool.part();
    }
}
