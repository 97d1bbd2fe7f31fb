package dev.umpire.description.draw;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.description.solve.Interval;
import dev.umpire.description.solve.Solver;
import dev.umpire.description.solve.Subtotal;
import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** Shares one level of a sum out among the rounds of an array or a repeat. */
public final class Budget {
    private final Subtotal level;
    private final Solver solver;
    private final BigDecimal least;
    private final @Nullable BigDecimal most;

    /** What the rounds that are still to come may add up to at most, and must add up to at least. */
    private @Nullable BigDecimal ceiling;

    private @Nullable BigDecimal floor;
    private boolean isUntouched = true;

    /** Made when the scope's count is known, and before its first round. */
    public Budget(Subtotal level, Solver solver) {
        this.level = level;
        this.solver = solver;
        Interval share = solver.range(level.shareSlot());
        Interval total = solver.range(level.totalSlot());
        this.most = share.high();
        this.ceiling = level.hasCeiling() ? total.high() : null;
        // A round should not count on later ones to be negative, unless the rule needs them to be.
        BigDecimal lowest = requireNonNullElse(share.low(), BigDecimal.ZERO);
        this.least = ceiling != null && ceiling.signum() >= 0 ? lowest.max(BigDecimal.ZERO) : lowest;
        this.floor = level.hasFloor() ? total.low() : null;
    }

    public Subtotal level() {
        return level;
    }

    public BigDecimal least() {
        return least;
    }

    /** What is left above the least of each of {@code left} rounds. Null if the sum has no ceiling. */
    public @Nullable BigDecimal spare(int left) {
        return ceiling == null ? null : ceiling.subtract(least.multiply(BigDecimal.valueOf(left)));
    }

    /**
     * Bounds the next round's share, so that the rounds after it can still meet the rule.
     *
     * @param portion of what is spare, which the round should keep to unless the rule needs more
     */
    public boolean open(int left, double portion) {
        BigDecimal needed =
                floor == null || most == null ? null : floor.subtract(most.multiply(BigDecimal.valueOf(left - 1L)));
        BigDecimal spare = spare(left);
        if (spare == null) {
            return solver.restrict(level.shareSlot(), needed, null);
        }
        BigDecimal wanted = portion >= 1
                ? spare
                : spare.multiply(BigDecimal.valueOf((long) (portion * 1e9), 9))
                        .setScale(spare.scale(), RoundingMode.CEILING);
        return solver.restrict(level.shareSlot(), needed, least.add(wanted))
                || solver.restrict(level.shareSlot(), needed, least.add(spare));
    }

    /** Whether the rounds so far meet the rule. */
    boolean isMet() {
        return (ceiling == null || ceiling.signum() >= 0) && (floor == null || floor.signum() <= 0);
    }

    /** Whether no round has taken its share yet. */
    public boolean isUntouched() {
        return isUntouched;
    }

    public void spend(BigDecimal share) {
        isUntouched = false;
        ceiling = ceiling == null ? null : ceiling.subtract(share);
        floor = floor == null ? null : floor.subtract(share);
    }
}
