package dev.umpire.description.shape;

import dev.umpire.description.structure.Bounds;
import java.math.BigDecimal;

/** How large a test is. */
public enum Size {
    SMALLEST,
    TINY,
    SMALL,
    MEDIUM,
    LARGE,
    LARGEST;

    public boolean isLarge() {
        return this == LARGE || this == LARGEST;
    }

    /** Draws a count, such as the length of an array, from those that the rules allow. */
    public BigDecimal draw(Span allowed, Chance chance) {
        long least = allowed.clamp(0).longValue();
        long root = (long)
                Math.sqrt(Math.max(0, Math.min(Bounds.MOST_ITEMS, allowed.high().doubleValue())));
        Span span = switch (this) {
            case SMALLEST -> allowed.between(least, least);
            case TINY -> allowed.between(chance.oneIn(4) ? least : 3, Math.max(6, least + 1));
            case SMALL -> allowed.between(7, Math.max(18, least + 5));
            case MEDIUM -> allowed.between(Math.max(16, root), Math.max(40, 3 * root));
            case LARGE -> allowed.end(true, 10);
            case LARGEST -> new Span(allowed.high(), allowed.high());
        };
        return span.uniform(chance);
    }
}
