package dev.umpire.description.generate;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.umpire.description.draw.Plan;
import dev.umpire.description.solve.Feasibility;
import dev.umpire.description.solve.Solver;
import dev.umpire.description.structure.Expr;
import dev.umpire.description.structure.InvalidDescription;
import dev.umpire.description.structure.Line;
import dev.umpire.description.structure.Operator;
import dev.umpire.description.structure.Relation;
import dev.umpire.description.structure.Rule;
import dev.umpire.description.structure.Scope;
import dev.umpire.description.structure.Structure;
import dev.umpire.description.structure.Variable;
import dev.umpire.text.Spelling;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lifts a description's limits on sizes, so that the growth of a running time can be measured. */
final class Enlargement {
    private final Plan plan;
    private final Solver full;
    private final Variable lead;

    /** {@code name} is the variable that is to grow, or null for the largest size. */
    Enlargement(Plan plan, @Nullable String name) throws InvalidDescription {
        this.plan = plan;
        Structure structure = plan.structure();
        Line first = structure.root().line();
        this.full = Feasibility.whenFull(plan.network())
                .orElseThrow(() -> first.mistake("Some repeat is always empty, so no size can grow."));
        List<Variable> singles = singles();
        List<Variable> sizes = singles.stream()
                .filter(variable -> plan.isSize(variable) && !plan.countsEdges(variable))
                .toList();
        Optional<Variable> chosen = name != null
                ? singles.stream()
                        .filter(variable -> variable.name().equals(name))
                        .findFirst()
                : sizes.stream()
                        .max(Comparator.comparing(this::highest))
                        .or(() -> singles.stream().findFirst());
        this.lead = chosen.orElseThrow(() ->
                first.mistake("The size for growth must be a single integer or word of a test. "
                        + Spelling.suggestion(
                                String.valueOf(name),
                                singles.stream().map(Variable::name).toList())));
    }

    private List<Variable> singles() {
        Structure structure = plan.structure();
        Scope test = requireNonNullElse(structure.tests(), structure.root());
        return structure.variables().stream()
                .filter(variable -> variable.scope().equals(test) && variable.decimals() == 0)
                .toList();
    }

    private BigDecimal highest(Variable variable) {
        return requireNonNull(full.range(variable.slot()).high()).max(BigDecimal.ONE);
    }

    /** The sizes that may be about as large as the leading one grow with it. Small ones keep their limits. */
    Structure to(long size) {
        Structure structure = plan.structure();
        List<Variable> growing = singles().stream()
                .filter(variable -> variable.equals(lead)
                        || (plan.isSize(variable)
                                && highest(variable)
                                                .multiply(BigDecimal.valueOf(4))
                                                .compareTo(highest(lead))
                                        >= 0))
                .toList();
        List<Rule> rules = new ArrayList<>();
        for (Rule rule : structure.rules()) {
            if (rule instanceof Rule.Comparison comparison) {
                lifted(comparison, growing).ifPresent(rules::add);
            } else if (!(rule instanceof Rule.Total total
                    && !Collections.disjoint(total.term().variables(), growing))) {
                rules.add(rule);
            }
        }
        for (Variable variable : growing) {
            BigDecimal scaled = highest(variable)
                    .multiply(BigDecimal.valueOf(size))
                    .divide(highest(lead), 0, RoundingMode.CEILING)
                    .max(requireNonNull(full.range(variable.slot()).low()));
            Relation relation = plan.isSize(variable) ? Relation.AT_MOST : Relation.EQUAL;
            rules.add(new Rule.Comparison(
                    variable.line(), variable, new Expr.Read(variable), relation, new Expr.Constant(scaled, null)));
        }
        return structure.with(rules);
    }

    private static Optional<Rule> lifted(Rule.Comparison rule, List<Variable> growing) {
        boolean rises = rule.relation().rises();
        Expr smaller = rises ? rule.left() : rule.right();
        if ((!rises && !rule.relation().mirrored().rises()) || Collections.disjoint(smaller.variables(), growing)) {
            return Optional.of(rule);
        }
        return withoutConstants(rises ? rule.right() : rule.left())
                .map(larger -> new Rule.Comparison(
                        rule.line(),
                        rule.anchor(),
                        smaller,
                        rises ? rule.relation() : rule.relation().mirrored(),
                        larger));
    }

    /** What is left of an upper bound without its constants. */
    private static Optional<Expr> withoutConstants(Expr bound) {
        if (bound instanceof Expr.Binary least && least.operator() == Operator.MIN) {
            return Stream.concat(withoutConstants(least.left()).stream(), withoutConstants(least.right()).stream())
                    .reduce((left, right) -> left.with(Operator.MIN, right));
        }
        return bound instanceof Expr.Constant ? Optional.empty() : Optional.of(bound);
    }
}
