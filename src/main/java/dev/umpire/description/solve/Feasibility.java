package dev.umpire.description.solve;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.description.structure.Bounds;
import dev.umpire.description.structure.InvalidDescription;
import dev.umpire.description.structure.Line;
import dev.umpire.description.structure.Mistake;
import dev.umpire.description.structure.Rule;
import dev.umpire.description.structure.Scope;
import dev.umpire.description.structure.Structure;
import dev.umpire.description.structure.Variable;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Finds, without generating anything, the rules that conflict and the values that lack a bound. */
public final class Feasibility {
    /** The steps that may go into leaving innocent rules out of a conflict. */
    private static final long BUDGET_TO_NARROW = 3_000_000;

    private Feasibility() {}

    public static void requireNoConflict(Network network) throws InvalidDescription {
        if (new Solver(network).start()) {
            return;
        }
        List<Line> needed = new ArrayList<>(
                network.constraints().stream().map(Constraint::line).distinct().toList());
        long spent = 0;
        for (Line line : List.copyOf(needed)) {
            if (spent < BUDGET_TO_NARROW) {
                Solver without = new Solver(
                        network,
                        network.constraints().stream()
                                .filter(constraint ->
                                        !constraint.line().equals(line) && needed.contains(constraint.line()))
                                .toList());
                if (!without.start()) {
                    needed.remove(line);
                }
                spent += without.lastCost() + network.constraints().size();
            }
        }
        throw needed.get(needed.size() - 1)
                .mistake(
                        needed.size() == 1
                                ? "The rule " + listed(needed) + " can never hold. Mend its bounds."
                                : "These rules cannot all hold: " + listed(needed) + ". Loosen one of them.");
    }

    public static String listed(List<Line> lines) {
        return lines.stream().map(line -> "'" + line.quoted() + "'").collect(Collectors.joining(", "));
    }

    /** The intervals in an input none of whose repeats is empty. Empty if there is no such input. */
    public static Optional<Solver> whenFull(Network network) {
        Solver solver = new Solver(
                network,
                network.constraints().stream().map(Constraint::unconditional).toList());
        return solver.start() ? Optional.of(solver) : Optional.empty();
    }

    /** To be generated, every value needs two bounds, and no count may pass the limit. */
    public static void requireBounds(Network network) throws InvalidDescription {
        Solver full = whenFull(network).orElse(null);
        if (full == null) {
            return;
        }
        Structure structure = network.structure();
        List<Mistake> mistakes = new ArrayList<>();
        for (Variable variable : structure.variables()) {
            Interval range = full.range(variable.slot());
            if (variable.role() != Variable.Role.COUNTER && (range.low() == null || range.high() == null)) {
                mistakes.addAll(unbounded(variable, range).mistakes());
            }
        }
        if (!mistakes.isEmpty()) {
            throw new InvalidDescription(mistakes);
        }
        for (Variable variable : structure.variables()) {
            BigDecimal widest =
                    requireNonNullElse(full.range(variable.slot()).absolute().high(), BigDecimal.ZERO);
            if (widest.precision() - widest.scale() > Bounds.MOST_DIGITS + 1) {
                throw variable.mistake(
                        variable.name() + " may have more than " + Bounds.MOST_DIGITS + " digits. Lower its bound.");
            }
            if (variable.isWord()) {
                requireFew(
                        variable.line(),
                        "The word " + variable.name() + " may have",
                        "letters",
                        full.range(variable.slot()),
                        Bounds.MOST_ITEMS);
            }
        }
        for (Scope scope : structure.scopes()) {
            requireFew(
                    scope.line(),
                    "This may have",
                    scope.kind() == Scope.Kind.ARRAY ? "values" : "rounds",
                    full.range(scope.count()),
                    structure.mostRoundsOf(scope));
        }
        for (Rule.Graph graph : structure.all(Rule.Graph.class)) {
            requireFew(graph.line(), "This graph may have", "vertices", full.range(graph.vertices()), Bounds.MOST_KEPT);
        }
    }

    public static InvalidDescription unbounded(Variable variable, Interval range) {
        String name = variable.name();
        String lacking = range.low() != null ? "upper bound" : range.high() != null ? "lower bound" : "bounds";
        return variable.mistake(
                name + " has no " + lacking + ", so it cannot be generated. Add a rule such as 1 <= " + name + " <= 100"
                        + (lacking.equals("bounds") ? ", or for a word, " + name + " is [a-z]{1..100}." : "."));
    }

    private static void requireFew(Line line, String subject, String items, Interval count, int limit)
            throws InvalidDescription {
        BigDecimal most = count.high();
        if (most != null && most.compareTo(BigDecimal.valueOf(limit)) > 0) {
            throw line.mistake(subject + " " + StringUtils.abbreviate(most.toPlainString(), 30) + " " + items
                    + ", and the limit is " + limit + ". Lower its bound.");
        }
    }
}
