package dev.umpire.description.structure;

import java.math.BigDecimal;

/** How the two sides of a comparison stand to each other. */
public enum Relation {
    AT_MOST,
    LESS,
    EQUAL,
    UNEQUAL,
    GREATER,
    AT_LEAST;

    public boolean holds(BigDecimal left, BigDecimal right) {
        int order = left.compareTo(right);
        return switch (this) {
            case AT_MOST -> order <= 0;
            case LESS -> order < 0;
            case EQUAL -> order == 0;
            case UNEQUAL -> order != 0;
            case GREATER -> order > 0;
            case AT_LEAST -> order >= 0;
        };
    }

    /** The same relation with its sides swapped. */
    public Relation mirrored() {
        return switch (this) {
            case AT_MOST -> AT_LEAST;
            case LESS -> GREATER;
            case GREATER -> LESS;
            case AT_LEAST -> AT_MOST;
            case EQUAL, UNEQUAL -> this;
        };
    }

    /** Whether the left side is the smaller. */
    public boolean rises() {
        return this == AT_MOST || this == LESS;
    }
}
