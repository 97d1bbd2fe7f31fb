package dev.umpire.scoring;

import java.math.BigDecimal;

/**
 * The effect of one submission on its problem.
 *
 * @param score the participant's score on that problem afterwards
 */
public record Step(Result result, Effect effect, BigDecimal score) {
    /** What a submission means under ICPC scoring. */
    public enum Effect {
        NONE,
        /** The submission costs a penalty if the problem is solved later. */
        PENALISED,
        /** The submission completed the last part. */
        SOLVED
    }
}
