package dev.umpire.description.solve;

import static java.util.Objects.requireNonNull;

import dev.umpire.description.structure.Expr;
import dev.umpire.description.structure.Line;
import dev.umpire.description.structure.Operator;
import dev.umpire.description.structure.Relation;
import dev.umpire.description.structure.Rule;
import dev.umpire.description.structure.Scope;
import dev.umpire.description.structure.Structure;
import dev.umpire.description.structure.Variable;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The constraints that follow from a structure. Its slots are the structure's variables, and then the subtotals of sums. */
public final class Network {
    private final Structure structure;
    private final List<Constraint> constraints = new ArrayList<>();
    private final List<Integer> decimals = new ArrayList<>();
    private final List<Subtotal> subtotals = new ArrayList<>();

    public Network(Structure structure) {
        this.structure = structure;
        structure.variables().forEach(variable -> decimals.add(variable.decimals()));
        structure.scopes().stream().filter(Scope::repeats).forEach(this::addCount);
        for (Rule rule : structure.rules()) {
            if (rule instanceof Rule.Comparison comparison) {
                addComparison(comparison);
            } else if (rule instanceof Rule.Total total) {
                addTotal(total);
            } else if (rule instanceof Rule.Distinct distinct) {
                addRoom(rule, distinct.variables());
            } else if (rule instanceof Rule.Sorted sorted && sorted.strictly()) {
                addRoom(rule, List.of(rule.anchor()));
            } else if (rule instanceof Rule.Graph graph) {
                addGraph(graph);
            } else if (rule instanceof Rule.Prime) {
                Term number = termOf(rule.anchor());
                add(
                        rule.line(),
                        number,
                        Relation.AT_MOST,
                        new Term.Fixed(Interval.of(Rule.Prime.LARGEST)),
                        List.of(),
                        null);
                constraints.add(new Constraint(
                        rule.line(), Constraint.Test.PRIME, number, number, BigDecimal.ZERO, List.of(), null));
            }
        }
    }

    public Structure structure() {
        return structure;
    }

    public List<Subtotal> subtotalsOf(Scope scope) {
        return subtotals.stream().filter(level -> level.scope().equals(scope)).toList();
    }

    List<Constraint> constraints() {
        return constraints;
    }

    /** For each slot, the decimals of its values. */
    List<Integer> decimals() {
        return decimals;
    }

    private static Term termOf(Variable variable) {
        return Term.of(new Expr.Read(variable));
    }

    private List<Term> countsDownTo(Scope scope) {
        return scope.repeatsBelow(structure.root()).stream()
                .map(repeat -> Term.of(repeat.count()))
                .toList();
    }

    private List<Term> countsAround(Scope scope) {
        return countsDownTo(requireNonNull(scope.parent()));
    }

    private void add(Line line, Term left, Relation relation, Term right, List<Term> counts, @Nullable Scope before) {
        if (relation == Relation.EQUAL) {
            add(line, left, Relation.AT_MOST, right, counts, before);
            add(line, right, Relation.AT_MOST, left, counts, before);
        } else if (relation == Relation.GREATER || relation == Relation.AT_LEAST) {
            add(line, right, relation.mirrored(), left, counts, before);
        } else {
            BigDecimal gap = relation == Relation.LESS
                    ? BigDecimal.ONE.movePointLeft(Math.max(left.decimals(), right.decimals()))
                    : BigDecimal.ZERO;
            Constraint.Test test = relation == Relation.UNEQUAL ? Constraint.Test.UNEQUAL : Constraint.Test.AT_MOST;
            constraints.add(new Constraint(line, test, left, right, gap, counts, before));
        }
    }

    private void addCount(Scope scope) {
        Term count = Term.of(scope.count());
        add(scope.line(), Term.of(0), Relation.AT_MOST, count, countsAround(scope), null);
        Variable counter = scope.counter();
        if (counter != null) {
            add(scope.line(), Term.of(1), Relation.AT_MOST, termOf(counter), List.of(), null);
            add(scope.line(), termOf(counter), Relation.AT_MOST, count, countsDownTo(scope), null);
        }
    }

    private void addComparison(Rule.Comparison rule) {
        Scope inner = rule.anchor().scope();
        Scope outer = rule.variables().stream()
                .map(Variable::scope)
                .filter(inner::isWithin)
                .min(Comparator.comparing(scope -> scope.path().size()))
                .orElseThrow();
        List<Term> counts = inner.repeatsBelow(outer).stream()
                .map(repeat -> Term.of(repeat.count()))
                .toList();
        add(rule.line(), Term.of(rule.left()), rule.relation(), Term.of(rule.right()), counts, null);
    }

    private Term.Slot newSlot(int itsDecimals) {
        decimals.add(itsDecimals);
        return new Term.Slot(decimals.size() - 1, itsDecimals);
    }

    /** A round's share must leave the other rounds their least, and all rounds at their most must reach the total. */
    private void addTotal(Rule.Total rule) {
        int sum = structure.all(Rule.Total.class).indexOf(rule);
        Line line = rule.line();
        Term term = Term.of(rule.term());
        Term.Slot total = newSlot(term.decimals());
        add(line, total, rule.relation(), Term.of(rule.bound()), countsDownTo(rule.scope()), null);
        for (Scope scope : rule.anchor().scope().repeatsBelow(rule.scope())) {
            Term.Slot share = newSlot(term.decimals());
            Subtotal level = new Subtotal(sum, rule, scope, total.slot(), share.slot());
            Term count = Term.of(scope.count());
            if (level.hasCeiling()) {
                Term least = new Term.Extreme(false, share);
                Term others = count.with(Operator.SUBTRACT, Term.of(1)).with(Operator.MULTIPLY, least);
                add(line, count.with(Operator.MULTIPLY, least), Relation.AT_MOST, total, countsAround(scope), scope);
                add(line, share.with(Operator.ADD, others), Relation.AT_MOST, total, countsDownTo(scope), scope);
            }
            if (level.hasFloor()) {
                Term most = count.with(Operator.MULTIPLY, new Term.Extreme(true, share));
                add(line, total, Relation.AT_MOST, most, countsAround(scope), scope);
            }
            subtotals.add(level);
            total = share;
        }
        add(line, term, Relation.EQUAL, total, List.of(), null);
    }

    /** Distinct numbers need as many values to choose from as there are rounds. */
    private void addRoom(Rule rule, List<Variable> variables) {
        Scope scope = rule.anchor().scope();
        if (!scope.repeats() || variables.stream().anyMatch(Variable::isWord)) {
            return;
        }
        Term room = variables.stream()
                .map(variable -> new Term.Extreme(true, termOf(variable))
                        .with(Operator.SUBTRACT, new Term.Extreme(false, termOf(variable)))
                        .with(Operator.MULTIPLY, new Term.Fixed(Interval.of(BigDecimal.TEN.pow(variable.decimals()))))
                        .with(Operator.ADD, Term.of(1)))
                .reduce((some, more) -> some.with(Operator.MULTIPLY, more))
                .orElseThrow();
        add(rule.line(), Term.of(scope.count()), Relation.AT_MOST, room, countsAround(scope), scope);
    }

    private void addGraph(Rule.Graph rule) {
        Scope edges = rule.anchor().scope();
        Term vertices = Term.of(rule.vertices());
        add(rule.line(), Term.of(0), Relation.AT_MOST, vertices, countsAround(edges), null);
        if (!rule.kind().allowsLoops()) {
            add(rule.line(), Term.of(2), Relation.AT_MOST, vertices, countsDownTo(edges), null);
        }
    }
}
