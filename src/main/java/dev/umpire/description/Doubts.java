package dev.umpire.description;

import dev.umpire.description.structure.Expr;
import dev.umpire.description.structure.Line;
import dev.umpire.description.structure.Mistake;
import dev.umpire.description.structure.Relation;
import dev.umpire.description.structure.Rule;
import dev.umpire.description.structure.Structure;
import dev.umpire.description.structure.Variable;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Finds the rules that can be met, but cannot mean what their author meant. */
final class Doubts {
    /** A bound on one variable by a number. */
    private record Limit(Rule.Comparison rule, boolean isUpper, BigDecimal number) {
        boolean isWiderThan(Limit other) {
            return rule.anchor().slot() == other.rule.anchor().slot()
                    && isUpper == other.isUpper
                    && (isUpper
                            ? reached().compareTo(other.reached()) > 0
                            : reached().compareTo(other.reached()) < 0);
        }

        private BigDecimal reached() {
            boolean isStrict = rule.relation() == Relation.LESS || rule.relation() == Relation.GREATER;
            BigDecimal step = BigDecimal.valueOf(isUpper ? -1 : 1, rule.anchor().decimals());
            return isStrict ? number.add(step) : number;
        }
    }

    private Doubts() {}

    /** Looks at the rules that {@code own} lists, among all those of the structure. */
    static List<Mistake> in(Structure structure, List<Line> own) {
        List<Limit> limits = structure.all(Rule.Comparison.class).stream()
                .flatMap(Doubts::limitOf)
                .toList();
        List<Mistake> doubts = new ArrayList<>();
        for (Limit limit : limits) {
            Line line = limit.rule().line();
            Variable variable = limit.rule().anchor();
            if (!own.contains(line)) {
                continue;
            }
            if (variable.role() == Variable.Role.NUMBER
                    && variable.decimals() == 0
                    && limit.number().stripTrailingZeros().scale() > 0) {
                doubts.addAll(line.mistake(variable.name()
                                + " is an integer, but this bound is not. For a real number, add the rule "
                                + variable.name() + " has 3 decimals.")
                        .mistakes());
            }
            limits.stream()
                    .filter(other -> !own.contains(other.rule().line()) && limit.isWiderThan(other) && isWritten(limit))
                    .findFirst()
                    .ifPresent(
                            other -> doubts.addAll(line.mistake("A part cannot be wider than the problem, whose rule '"
                                            + other.rule().line().quoted()
                                            + "' still holds. Give the problem the widest limits.")
                                    .mistakes()));
        }
        return doubts.stream().distinct().toList();
    }

    /** Every word has a letter and every prime is at least 2, which a rule implies without saying so. */
    private static boolean isWritten(Limit limit) {
        return limit.isUpper()
                || limit.number().compareTo(BigDecimal.valueOf(2)) > 0
                || limit.number().signum() < 0;
    }

    private static Stream<Limit> limitOf(Rule.Comparison rule) {
        boolean isOrder = rule.relation().rises() || rule.relation().mirrored().rises();
        if (isOrder && rule.left() instanceof Expr.Read && rule.right() instanceof Expr.Constant bound) {
            return Stream.of(new Limit(rule, rule.relation().rises(), bound.number()));
        }
        return isOrder && rule.right() instanceof Expr.Read && rule.left() instanceof Expr.Constant bound
                ? Stream.of(new Limit(rule, !rule.relation().rises(), bound.number()))
                : Stream.empty();
    }
}
