package dev.umpire.description.draw;

import dev.umpire.description.structure.Expr;
import dev.umpire.description.structure.Item;
import dev.umpire.description.structure.Operator;
import dev.umpire.description.structure.Relation;
import dev.umpire.description.structure.Rule;
import dev.umpire.description.structure.Scope;
import dev.umpire.description.structure.Structure;
import dev.umpire.description.structure.Variable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a variable does in a description, as far as that decides how it is drawn.
 *
 * @param isSize whether it is a word, or decides a count, a word's length or a graph's vertices
 * @param isBelowAnotherSize whether another size bounds it, as a text's length does a pattern's
 * @param edgesOf the graph whose edges it counts, if any
 * @param multiples the rules such as {@code n % 10 = 0}, which few values meet by chance
 * @param sequence the array or repeat over which its shape is kept; null for a single value of a test
 */
record Role(
        Variable variable,
        boolean isSize,
        boolean isBelowAnotherSize,
        Rule.@Nullable Graph edgesOf,
        Place place,
        boolean isSorted,
        boolean isDistinct,
        boolean isPrime,
        List<Multiple> multiples,
        @Nullable Scope sequence) {
    /** Whether it is a place in something, as the ends of a range in a query are. */
    enum Place {
        NONE,
        START,
        END,
        ANY
    }

    /** It leaves this remainder when it is divided by the modulus. */
    record Multiple(Expr modulus, Expr remainder) {}

    static Role of(Variable variable, Structure structure, Set<Variable> sizes) {
        Scope sequence = variable.sequence()
                .filter(scope -> !scope.equals(structure.tests()))
                .orElse(null);
        List<Rule.Sorted> sorted = structure.on(variable, Rule.Sorted.class);
        Rule.Graph edgesOf = structure.all(Rule.Graph.class).stream()
                .filter(graph -> graph.anchor().scope().count().variables().contains(variable)
                        && !graph.vertices().variables().contains(variable))
                .findFirst()
                .orElse(null);
        List<Variable> above = neighbours(variable, structure, true);
        return new Role(
                variable,
                sizes.contains(variable),
                edgesOf == null
                        && above.stream()
                                .anyMatch(other ->
                                        sizes.contains(other) && other.scope().equals(variable.scope())),
                edgesOf,
                sequence == null
                        ? terminalOf(variable, structure)
                        : variable.isArray()
                                ? Place.NONE
                                : placeOf(variable, above, neighbours(variable, structure, false), sizes),
                !sorted.isEmpty(),
                sorted.stream().anyMatch(Rule.Sorted::strictly)
                        || structure.on(variable, Rule.Distinct.class).stream()
                                .anyMatch(rule -> rule.variables().size() == 1),
                !structure.on(variable, Rule.Prime.class).isEmpty(),
                multiplesOf(variable, structure),
                sequence);
    }

    /** The variables that decide how much there is to read. */
    static Set<Variable> sizesOf(Structure structure) {
        return Stream.of(
                        structure.scopes().stream().flatMap(scope -> scope.count().variables().stream()),
                        structure.all(Rule.Graph.class).stream()
                                .flatMap(graph -> graph.vertices().variables().stream()),
                        structure.variables().stream().filter(Variable::isWord),
                        structure.all(Rule.Comparison.class).stream()
                                .filter(rule -> rule.anchor().isWord())
                                .flatMap(rule -> rule.variables().stream()))
                .flatMap(some -> some)
                .collect(Collectors.toSet());
    }

    /** The variables on the larger side of its comparisons, or on the smaller. */
    private static List<Variable> neighbours(Variable variable, Structure structure, boolean larger) {
        Expr alone = new Expr.Read(variable);
        List<Variable> found = new ArrayList<>();
        for (Rule.Comparison rule : structure.all(Rule.Comparison.class)) {
            Relation relation = larger ? rule.relation() : rule.relation().mirrored();
            if (rule.left().equals(alone) && relation.rises()) {
                found.addAll(rule.right().variables());
            } else if (rule.right().equals(alone) && relation.mirrored().rises()) {
                found.addAll(rule.left().variables());
            }
        }
        return found;
    }

    /** A test's single vertices are where a search starts and ends. */
    private static Place terminalOf(Variable variable, Structure structure) {
        List<Variable> counts = structure.all(Rule.Graph.class).stream()
                .flatMap(graph -> graph.vertices().variables().stream())
                .toList();
        Set<Variable> sizes = counts.isEmpty() ? Set.of() : sizesOf(structure);
        List<Variable> vertices = structure.variables().stream()
                .filter(other -> !counts.isEmpty() && other.scope().equals(variable.scope()) && !sizes.contains(other))
                .filter(other -> !Collections.disjoint(neighbours(other, structure, true), counts))
                .toList();
        int number = vertices.indexOf(variable);
        return number < 0 ? Place.NONE : number == 0 ? Place.START : Place.END;
    }

    /** The only value of a repeat is a list, like an array, even where a count bounds it. */
    private static Place placeOf(Variable variable, List<Variable> above, List<Variable> below, Set<Variable> sizes) {
        Predicate<Variable> isBeside =
                other -> other.scope().equals(variable.scope()) && other.role() == Variable.Role.NUMBER;
        if (above.stream().anyMatch(isBeside)) {
            return Place.START;
        } else if (below.stream().anyMatch(isBeside)) {
            return Place.END;
        }
        List<Item> items = variable.scope().items();
        boolean isAlone = items.size() == 1
                && items.get(0) instanceof Item.Row row
                && row.cells().size() == 1;
        boolean isInARequest = variable.scope().kind() == Scope.Kind.FORM && !above.isEmpty();
        return isInARequest || (!isAlone && above.stream().anyMatch(sizes::contains)) ? Place.ANY : Place.NONE;
    }

    private static List<Multiple> multiplesOf(Variable variable, Structure structure) {
        List<Multiple> multiples = new ArrayList<>();
        for (Rule.Comparison rule : structure.all(Rule.Comparison.class)) {
            if (rule.relation() == Relation.EQUAL
                    && rule.left() instanceof Expr.Binary left
                    && left.operator() == Operator.REMAINDER
                    && left.left().equals(new Expr.Read(variable))) {
                multiples.add(new Multiple(left.right(), rule.right()));
            }
        }
        return multiples;
    }

    int slot() {
        return variable.slot();
    }

    /** Whether its value depends on those of earlier rounds, and so cannot be drawn again within a round. */
    boolean followsEarlierRounds() {
        return isSorted || isDistinct;
    }
}
