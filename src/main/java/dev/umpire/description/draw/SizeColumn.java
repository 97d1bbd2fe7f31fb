package dev.umpire.description.draw;

import dev.umpire.description.shape.Chance;
import dev.umpire.description.shape.NumberShape;
import dev.umpire.description.shape.Shape;
import dev.umpire.description.shape.Size;
import dev.umpire.description.shape.Span;
import dev.umpire.description.solve.Interval;
import dev.umpire.description.structure.Rule;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** Draws a count or a length, by the test's size. */
record SizeColumn(Role role, Draft draft) implements Column {
    @Override
    public void draw(int left, boolean again) throws DeadEnd {
        Span allowed = draft.allowed(role.variable());
        BigDecimal wanted = again ? anyUpTo(wanted(allowed), allowed) : wanted(allowed);
        if (!leavesRoomForOthers(wanted)) {
            draft.settle(role, wanted);
        }
    }

    private BigDecimal anyUpTo(BigDecimal usual, Span allowed) {
        return new Span(allowed.low(), allowed.clamp(usual.add(BigDecimal.TEN))).uniform(draft.chance);
    }

    BigDecimal wanted(Span allowed) {
        Shape shape = draft.shape;
        Chance chance = draft.chance;
        Rule.Graph graph = role.edgesOf();
        BigDecimal vertices =
                graph == null ? null : draft.solver.range(graph.vertices()).point();
        if (vertices != null && shape.size() != Size.SMALLEST) {
            return cut(allowed).clamp(shape.graph().edgesFor(vertices.longValue(), shape.size(), chance));
        }
        Size size = shape.has(Shape.Option.MIXED) && chance.oneIn(6) ? Size.SMALLEST : shape.size();
        BigDecimal wanted = size.draw(cut(allowed), chance);
        if (role.isBelowAnotherSize() && size.isLarge() && shape.numbers() != NumberShape.UNIFORM) {
            // A naive search is slowest when the pattern is half as long as the text.
            return allowed.clamp(wanted.divide(BigDecimal.valueOf(2), 0, RoundingMode.CEILING));
        }
        boolean varies = role.isBelowAnotherSize() || role.sequence() != null;
        return varies && !size.isLarge() ? new Span(allowed.low(), wanted).uniform(chance) : wanted;
    }

    private Span cut(Span allowed) {
        if (draft.fullness == 1) {
            return allowed;
        }
        BigDecimal kept = allowed.width().multiply(BigDecimal.valueOf(draft.fullness));
        return new Span(allowed.low(), allowed.low().add(kept.setScale(0, RoundingMode.CEILING)));
    }

    /**
     * Under a rule such as {@code n * m <= 10^6}, the largest {@code n} leaves {@code m} at 1. That suits an extreme test,
     * but any other gets sizes of which neither crowds the other out. Returns whether it gave the variable such a size.
     */
    private boolean leavesRoomForOthers(BigDecimal wanted) throws DeadEnd {
        if (role.sequence() != null || role.edgesOf() != null || draft.shape.numbers() == NumberShape.HIGHEST) {
            return false;
        }
        List<Role> others = draft.plan.stepsOf(role.variable().scope()).own().stream()
                .filter(other -> other.isSize() && other.edgesOf() == null && other.slot() > role.slot())
                .toList();
        List<Interval> before =
                others.stream().map(other -> draft.solver.range(other.slot())).toList();
        BooleanSupplier isFair = () -> IntStream.range(0, others.size()).allMatch(i -> {
            BigDecimal was = before.get(i).high();
            BigDecimal now = draft.solver.range(others.get(i).slot()).high();
            return was == null || now == null || now.compareTo(was.min(draft.numbers[role.slot()])) >= 0;
        });
        return !others.isEmpty() && draft.search(role, wanted, isFair).isPresent();
    }
}
