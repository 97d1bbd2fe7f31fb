package dev.umpire.scoring;

import java.math.BigDecimal;

/**
 * What one submission did for its problem.
 *
 * @param score the student's on that problem, afterwards
 */
public record Step(Result result, Effect effect, BigDecimal score) {
    /** In terms of ICPC scoring. */
    public enum Effect {
        NONE,
        /** It counts against the student, should they solve the problem. */
        PENALISED,
        /** It completed the last part. */
        SOLVED
    }
}
