package dev.umpire.description.draw;

import static java.util.Objects.requireNonNull;

import dev.umpire.description.solve.Network;
import dev.umpire.description.solve.Subtotal;
import dev.umpire.description.structure.GraphKind;
import dev.umpire.description.structure.Rule;
import dev.umpire.description.structure.Scope;
import dev.umpire.description.structure.Structure;
import dev.umpire.description.structure.Variable;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is worked out once about a description, for drawing any number of tests from it. */
public final class Plan {
    /**
     * What one scope needs.
     *
     * @param own the variables that each round draws, in that order, without the ends of edges
     * @param columns the variables that keep a shape over the scope's rounds
     * @param graph the merged rules of its graph, if its rounds are edges
     * @param tuples its rules for several names that are distinct together
     * @param sums the numbers of the sums to which each round adds a term
     */
    record Steps(
            int mostRounds,
            List<Role> own,
            List<Role> columns,
            Rule.@Nullable Graph graph,
            List<Rule.Distinct> tuples,
            List<Subtotal> subtotals,
            List<Integer> sums) {}

    private final Network network;
    private final Structure structure;
    private final List<Role> roles;
    private final boolean hasSizes;
    private final List<Rule.Total> sums;
    private final List<List<Variable>> partners;
    private final Map<Integer, Vocabulary> vocabularies = new HashMap<>();
    private final Map<Scope, Steps> steps = new HashMap<>();

    public Plan(Network network) {
        this.network = network;
        this.structure = network.structure();
        Set<Variable> sizes = Role.sizesOf(structure);
        this.roles = structure.variables().stream()
                .map(variable -> Role.of(variable, structure, sizes))
                .toList();
        this.sums = structure.all(Rule.Total.class);
        this.partners =
                structure.variables().stream().map(structure::partnersOf).toList();
        structure.variables().stream()
                .filter(Variable::isWord)
                .forEach(word -> vocabularies.put(word.slot(), Vocabulary.of(word, structure)));
        this.hasSizes = roles.stream()
                .anyMatch(role -> role.sequence() != null || role.variable().isWord());
        structure.scopes().forEach(scope -> steps.put(scope, stepsFor(scope)));
    }

    public Network network() {
        return network;
    }

    public Structure structure() {
        return structure;
    }

    public boolean isSize(Variable variable) {
        return roleOf(variable).isSize();
    }

    /** Whether a test has an array, a repeat or a word, and so has a size. */
    public boolean hasSizes() {
        return hasSizes;
    }

    public boolean countsEdges(Variable variable) {
        return roleOf(variable).edgesOf() != null;
    }

    Vocabulary vocabularyOf(Variable word) {
        return requireNonNull(vocabularies.get(word.slot()));
    }

    Role roleOf(Variable variable) {
        return roles.get(variable.slot());
    }

    List<Rule.Total> sums() {
        return sums;
    }

    List<Variable> partnersOf(Variable array) {
        return partners.get(array.slot());
    }

    boolean isPartner(Variable array) {
        return partners.stream().anyMatch(some -> !some.isEmpty() && some.contains(array));
    }

    Steps stepsOf(Scope scope) {
        return requireNonNull(steps.get(scope));
    }

    private Steps stepsFor(Scope scope) {
        Rule.Graph graph = structure.all(Rule.Graph.class).stream()
                .filter(rule -> rule.anchor().scope().equals(scope))
                .reduce(Plan::merged)
                .orElse(null);
        List<Role> drawn = roles.stream()
                .filter(role -> role.variable().role() != Variable.Role.COUNTER)
                .filter(role ->
                        graph == null || !List.of(graph.from(), graph.to()).contains(role.variable()))
                .toList();
        return new Steps(
                structure.mostRoundsOf(scope),
                drawn.stream()
                        .filter(role -> role.variable().scope().equals(scope))
                        .sorted(Comparator.comparing(Plan::turnOf))
                        .toList(),
                drawn.stream()
                        .filter(role -> role.variable()
                                .sequence()
                                .orElse(structure.root())
                                .equals(scope))
                        .toList(),
                graph,
                structure.all(Rule.Distinct.class).stream()
                        .filter(rule -> rule.variables().size() > 1
                                && rule.anchor().scope().equals(scope))
                        .toList(),
                network.subtotalsOf(scope),
                IntStream.range(0, sums.size())
                        .filter(sum -> sums.get(sum).anchor().scope().equals(scope))
                        .boxed()
                        .toList());
    }

    /** The values with the least freedom come first, and the sizes before the other numbers. */
    private static int turnOf(Role role) {
        if (role.followsEarlierRounds()) {
            return 0;
        } else if (!role.isSize()) {
            return 5;
        } else if (role.edgesOf() != null) {
            return 4;
        }
        return role.isBelowAnotherSize() ? 3 : role.variable().isWord() ? 2 : 1;
    }

    private static Rule.Graph merged(Rule.Graph first, Rule.Graph second) {
        GraphKind one = first.kind();
        GraphKind other = second.kind();
        boolean acyclic = one.acyclic() || other.acyclic();
        boolean forbidsBothWays = Stream.of(one, other).anyMatch(kind -> kind.simple() && !kind.directed());
        GraphKind both = new GraphKind(
                one.tree() || other.tree(),
                one.connected() || other.connected(),
                one.simple() || other.simple(),
                acyclic || (!forbidsBothWays && (one.directed() || other.directed())),
                acyclic);
        return new Rule.Graph(second.line(), first.from(), first.to(), first.vertices(), first.first(), both);
    }
}
