package dev.umpire.description.draw;

import dev.umpire.description.shape.Chance;
import dev.umpire.description.shape.GraphShape;
import dev.umpire.description.shape.NumberSeries;
import dev.umpire.description.shape.NumberShape;
import dev.umpire.description.shape.Shape;
import dev.umpire.description.shape.Size;
import dev.umpire.description.shape.Span;
import dev.umpire.description.solve.Interval;
import dev.umpire.description.structure.Seen;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws numbers in the test's shape, and keeps them sorted or distinct where a rule asks. It counts in the last decimal place. */
final class NumberColumn implements Column {
    private static final List<NumberShape> FOR_A_SINGLE = List.of(
            NumberShape.UNIFORM,
            NumberShape.ANY_LENGTH,
            NumberShape.ANY_LENGTH,
            NumberShape.EDGES,
            NumberShape.FACTORS);
    private static final int TRIES_FOR_A_NEW_VALUE = 200;

    private final Role role;
    private final Draft draft;
    private final Chance chance;
    private final int count;
    private final NumberShape shape;
    private final NumberSeries series;
    private final boolean echoes;
    private final Seen seen = new Seen();

    /** The solver's interval at the last draw, from which the next two follow. It is mostly the same object each time. */
    private @Nullable Interval range;

    private Span allowed = new Span(BigDecimal.ZERO, BigDecimal.ZERO);
    private Span window = allowed;
    private @Nullable BigDecimal previous;

    /** The number of rounds left at which to start looking for a chance to complete a single value. */
    private int plantsFrom;

    /** For distinct values that fill much of their range, the order in which to take them. */
    private int @Nullable [] order;

    NumberColumn(Role role, int count, Draft draft) {
        this.role = role;
        this.draft = draft;
        this.chance = draft.chance;
        this.count = count;
        this.shape = shapeOf(role, draft);
        this.echoes = draft.shape.has(Shape.Option.ECHO) && role.variable().decimals() == 0;
        this.plantsFrom = echoes && role.sequence() != null ? chance.between(1, Math.max(1, count)) : 0;
        BigDecimal shared = role.sequence() == null ? draft.echoes.single() : draft.echoes.number();
        this.series = new NumberSeries(shape, count, role.variable().decimals() == 0 ? shared : null, chance);
    }

    private static NumberShape shapeOf(Role role, Draft draft) {
        NumberShape shape =
                draft.shape.has(Shape.Option.MIXED) ? Shape.anyNumbers(draft.chance) : draft.shape.numbers();
        boolean needsMany =
                shape == NumberShape.ASCENDING || shape == NumberShape.DESCENDING || shape == NumberShape.FEW;
        if (role.sequence() == null
                && (needsMany
                        || (shape == NumberShape.UNIFORM && !draft.shape.size().isLarge()))) {
            return draft.chance.among(FOR_A_SINGLE);
        }
        return shape;
    }

    @Override
    public void draw(int left, boolean again) throws DeadEnd {
        refresh();
        BigDecimal value;
        if (role.isSorted()) {
            value = drawSorted(left);
        } else if (role.isDistinct()) {
            value = drawDistinct(left);
        } else {
            value = draft.settle(role, again ? allowed.uniform(chance) : wanted(left));
        }
        previous = value;
        if (role.sequence() == null) {
            draft.echoes.addSingle(value);
        } else if ((echoes || left == count) && role.variable().decimals() == 0) {
            draft.echoes.add(value);
        }
    }

    /** The interval is compared by identity, which costs nothing and is enough to tell that it has not changed. */
    @SuppressWarnings("ReferenceEquality")
    private void refresh() throws DeadEnd {
        Interval now = draft.solver.range(role.slot());
        if (now == range) {
            return;
        }
        range = now;
        allowed = draft.allowed(role.variable());
        window = allowed;
        if (draft.shape.has(Shape.Option.NARROW)) {
            long reach = role.sequence() == null && draft.plan.hasSizes() ? 2L * draft.reach : draft.reach;
            reach = role.isDistinct() ? Math.max(reach, 2L * count) : reach;
            // A place may be anywhere in a small test.
            reach = role.place() == Role.Place.NONE ? reach : Math.max(reach, draft.shape.size() == Size.TINY ? 8 : 20);
            window = allowed.nearZero(Draft.unitsOf(BigDecimal.valueOf(reach), role.variable()));
        }
        if (role.place() == Role.Place.NONE || shape == NumberShape.NEGATIVE) {
            window = shape.within(window);
        }
    }

    private BigDecimal wanted(int left) {
        if (role.sequence() == null && role.place() != Role.Place.NONE) {
            return terminal();
        }
        BigDecimal near = draft.shape.has(Shape.Option.NEAR_MISS) && draft.plan.hasSizes() ? nearMiss(left) : null;
        if (near != null && allowed.contains(near)) {
            return near;
        }
        BigDecimal echo = echoes ? echo(left) : null;
        if (echo != null && allowed.contains(echo)) {
            return echo;
        }
        return role.place() == Role.Place.NONE ? series.next(window, left) : place(left);
    }

    /** Graphs are drawn so that the way from the first vertex to the last is the one that matters. */
    private BigDecimal terminal() {
        boolean isAnywhere =
                draft.shape.graph() != GraphShape.MULTIPLE && chance.oneIn(draft.shape.has(Shape.Option.MIXED) ? 2 : 5);
        return isAnywhere ? allowed.uniform(chance) : role.place() == Role.Place.START ? allowed.low() : allowed.high();
    }

    /** A single value is even, and a sequence has its half once, which tempts a program to use that twice. */
    private @Nullable BigDecimal nearMiss(int left) {
        BigDecimal two = BigDecimal.valueOf(2);
        if (role.sequence() == null) {
            return allowed.uniform(chance).divide(two, 0, RoundingMode.CEILING).multiply(two);
        }
        BigDecimal single = left == count ? draft.echoes.single() : null;
        return single == null ? null : single.divide(two, 0, RoundingMode.FLOOR);
    }

    /** Once in a sequence, a value equals a single one, or makes one up with its neighbour. Others repeat earlier values. */
    private @Nullable BigDecimal echo(int left) {
        BigDecimal single = left <= plantsFrom ? draft.echoes.single() : null;
        if (single != null) {
            BigDecimal planted = previous == null || chance.oneIn(3) ? single : single.subtract(previous);
            plantsFrom = allowed.contains(planted) ? 0 : plantsFrom;
            return planted;
        }
        return role.sequence() != null && !role.isDistinct() && chance.oneIn(3) ? draft.echoes.number() : null;
    }

    /** Ranges are as wide as can be in a test of high numbers. Otherwise most are random, and some touch an end. */
    private BigDecimal place(int left) {
        if (shape.isHigh() && role.place() != Role.Place.ANY) {
            return window.end(role.place() == Role.Place.END, 20).uniform(chance);
        }
        if (shape == NumberShape.LOWEST || shape == NumberShape.ASCENDING || shape == NumberShape.DESCENDING) {
            return role.place() == Role.Place.END ? window.ofAnyLength(chance) : series.next(window, left);
        }
        return switch (chance.below(8)) {
            case 0 -> window.low();
            case 1 -> window.high();
            case 2 -> window.ofAnyLength(chance);
            default -> window.uniform(chance);
        };
    }

    private BigDecimal drawSorted(int left) throws DeadEnd {
        BigDecimal step = role.isDistinct() ? BigDecimal.ONE : BigDecimal.ZERO;
        BigDecimal reserved = role.isDistinct() && role.variable().scope().repeats()
                ? BigDecimal.valueOf(left - 1L)
                : BigDecimal.ZERO;
        BigDecimal least = previous == null ? allowed.low() : previous.add(step).max(allowed.low());
        if (least.compareTo(allowed.high()) > 0) {
            throw draft.deadEnd(role.variable());
        }
        Span possible = new Span(least, allowed.high().subtract(reserved).max(least));
        Span rest = new Span(
                possible.clamp(window.low()),
                possible.clamp(window.high().subtract(reserved).max(window.low())));
        BigDecimal wanted = switch (shape) {
            case LOWEST, HIGHEST, EQUAL -> possible.clamp(series.next(window, left));
            case EDGES, EXTREMES -> 2 * left > count ? rest.low() : rest.high();
            case FEW ->
                previous == null || chance.below(count) < 3 ? rest.low().add(rest.firstGap(3, chance)) : rest.low();
            default -> rest.low().add(rest.firstGap(left, chance));
        };
        BigDecimal unit = BigDecimal.ONE.movePointLeft(role.variable().decimals());
        if (draft.assign(role.variable(), wanted)) {
            return wanted;
        }
        if (!draft.solver.restrict(role.slot(), least.multiply(unit), null)) {
            throw draft.deadEnd(role.variable());
        }
        return draft.settle(role, wanted);
    }

    private BigDecimal drawDistinct(int left) throws DeadEnd {
        Span roomy = window.width().compareTo(BigDecimal.valueOf(count - 1L)) >= 0 ? window : allowed;
        BigDecimal wanted = firstChoice(roomy, left);
        for (int tried = 0; tried < TRIES_FOR_A_NEW_VALUE && !draft.solver.isExhausted(); tried++) {
            int mark = draft.solver.mark();
            BigDecimal value = draft.settle(role, wanted);
            if (seen.addValue(value)) {
                draft.solver.reward();
                return value;
            }
            draft.solver.undo(mark);
            draft.solver.waste(1);
            wanted = (tried < 4 ? roomy : allowed).uniform(chance);
        }
        throw draft.deadEnd(role.variable());
    }

    /** Shapes that would repeat a value become runs of neighbours. */
    private BigDecimal firstChoice(Span span, int left) {
        BigDecimal done = BigDecimal.valueOf((long) count - left);
        boolean isDense = span.width().compareTo(BigDecimal.valueOf(3L * count)) < 0;
        if (shape == NumberShape.LOWEST || (shape == NumberShape.ASCENDING && isDense)) {
            return span.clamp(span.low().add(done));
        } else if (shape == NumberShape.HIGHEST || (shape == NumberShape.DESCENDING && isDense)) {
            return span.clamp(span.high().subtract(done));
        } else if (!isDense) {
            BigDecimal wanted = wanted(left);
            return previous != null && wanted.compareTo(previous) == 0
                    ? allowed.clamp(wanted.add(BigDecimal.valueOf(shape == NumberShape.DESCENDING ? -1 : 1)))
                    : wanted;
        }
        if (order == null) {
            order = chance.order(span.width().intValue() + 1);
        }
        return span.clamp(span.low().add(BigDecimal.valueOf(order[(count - left) % order.length])));
    }
}
