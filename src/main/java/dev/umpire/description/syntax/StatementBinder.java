package dev.umpire.description.syntax;

import static java.util.Objects.requireNonNull;

import dev.umpire.description.structure.Expr;
import dev.umpire.description.structure.GraphKind;
import dev.umpire.description.structure.InvalidDescription;
import dev.umpire.description.structure.Line;
import dev.umpire.description.structure.Operator;
import dev.umpire.description.structure.Relation;
import dev.umpire.description.structure.Rule;
import dev.umpire.description.structure.Scope;
import dev.umpire.description.structure.Variable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;

/** Turns a statement such as {@code a is a permutation} into rules, with the comparisons that it implies. */
record StatementBinder(Binder binder, Clause.Statement statement) {
    private static final Expr TWO = Expr.of(2);

    void bind() throws InvalidDescription {
        for (Clause.Trait trait : statement.traits()) {
            if (trait instanceof Clause.Graph graph) {
                graph(graph);
            } else if (statement.together() && trait == Clause.Simple.DISTINCT) {
                List<Variable> members = members();
                binder.add(new Rule.Distinct(
                        line(),
                        members.stream()
                                .max(Comparator.comparing(Variable::slot))
                                .orElseThrow(),
                        members));
            } else if (statement.together()) {
                throw line().mistake(
                                "Names in brackets can be distinct, or a graph. For any other rule, leave out the brackets.");
            } else if (statement.names().size() > 1 && trait == Clause.Simple.DISTINCT) {
                throw line().mistake(
                                "Write u != v if two values differ, (u, v) is distinct if no pair repeats, or a rule for each name.");
            } else {
                for (Expr.Name name : statement.names()) {
                    single(name, trait);
                }
            }
        }
    }

    private Line line() {
        return statement.line();
    }

    private void single(Expr.Name name, Clause.Trait trait) throws InvalidDescription {
        if (trait instanceof Clause.Word word) {
            word(name, word);
            return;
        }
        for (Variable variable : binder.named(line(), name)) {
            requireRead(name, variable);
            if (trait instanceof Clause.Choice choice) {
                binder.add(new Rule.Choice(line(), variable, choice.words()));
                IntSummaryStatistics lengths =
                        choice.words().stream().mapToInt(String::length).summaryStatistics();
                between(Expr.of(lengths.getMin()), variable, Expr.of(lengths.getMax()));
            } else if (trait instanceof Clause.Mark mark) {
                if (!variable.isWord()) {
                    throw line().mistake(
                                    name.position(),
                                    "Only a word has letters. Add a rule such as " + name.name() + " is [.#]{w}.");
                }
                Scope words = variable.scope().repeats() ? variable.scope() : null;
                binder.add(new Rule.Mark(line(), variable, mark.letter(), words));
                if (words != null) {
                    binder.compare(line(), Expr.ONE, Relation.AT_MOST, words.count());
                }
            } else if (trait instanceof Clause.Simple simple) {
                simple(name, variable, simple);
            }
        }
    }

    private void requireRead(Expr.Name name, Variable variable) throws InvalidDescription {
        if (variable.role() == Variable.Role.COUNTER) {
            throw line().mistake(name.position(), name.name() + " only counts the rounds. Use it in a comparison.");
        }
    }

    private void word(Expr.Name name, Clause.Word word) throws InvalidDescription {
        List<Expr.Name> names = new ArrayList<>(binder.numericNames(line(), word.shortest(), word.longest()));
        names.add(name);
        for (Variable variable : binder.named(line(), name)) {
            requireRead(name, variable);
            binder.add(new Rule.Letters(line(), variable, word.letters()));
            binder.compare(line(), Expr.ONE, Relation.AT_MOST, new Expr.Read(variable));
        }
        for (Binder.Binding binding : binder.bindings(line(), names)) {
            between(
                    word.shortest().bound(binding.byName()),
                    requireNonNull(binding.byName().get(name.name())),
                    word.longest().bound(binding.byName()));
        }
    }

    private void between(Expr least, Variable variable, Expr most) throws InvalidDescription {
        binder.compare(line(), least, Relation.AT_MOST, new Expr.Read(variable));
        binder.compare(line(), new Expr.Read(variable), Relation.AT_MOST, most);
    }

    private void simple(Expr.Name name, Variable variable, Clause.Simple trait) throws InvalidDescription {
        switch (trait) {
            case DISTINCT -> {
                sequenceOf(name, variable);
                binder.add(new Rule.Distinct(line(), variable, List.of(variable)));
            }
            case SORTED, INCREASING -> {
                sequenceOf(name, variable);
                binder.add(new Rule.Sorted(line(), variable, trait == Clause.Simple.INCREASING));
            }
            case PERMUTATION -> {
                requireInteger(name, variable);
                Scope sequence = sequenceOf(name, variable);
                if (!sequence.equals(variable.scope())
                        || sequence.unwrittenCount().isPresent()) {
                    throw line().mistake(
                                    "A permutation needs a known length. Make it an array, or repeat it by a count.");
                }
                between(Expr.ONE, variable, sequence.count());
                binder.add(new Rule.Distinct(line(), variable, List.of(variable)));
            }
            case EVEN, ODD -> {
                requireInteger(name, variable);
                Expr rest = new Expr.Read(variable).with(Operator.REMAINDER, TWO);
                binder.compare(line(), rest, Relation.EQUAL, trait == Clause.Simple.ODD ? Expr.ONE : Expr.ZERO);
            }
            case PRIME -> {
                requireInteger(name, variable);
                binder.compare(line(), TWO, Relation.AT_MOST, new Expr.Read(variable));
                binder.add(new Rule.Prime(line(), variable));
            }
        }
    }

    private void requireInteger(Expr.Name name, Variable variable) throws InvalidDescription {
        if (variable.role() != Variable.Role.NUMBER || variable.decimals() > 0) {
            throw line().mistake(
                            name.position(),
                            "This rule is for integers in the input, and " + name.name() + " is none.");
        }
    }

    private Scope sequenceOf(Expr.Name name, Variable variable) throws InvalidDescription {
        return variable.sequence()
                .orElseThrow(() -> line().mistake(
                                name.position(),
                                name.name() + " is a single value. Make it an array, such as " + name.name()
                                        + "[n], or put it under a repeat."));
    }

    /** The variables of names in brackets, which one repeat reads together and no other does. */
    private List<Variable> members() throws InvalidDescription {
        List<Binder.Binding> bindings = binder.bindings(line(), statement.names());
        if (bindings.size() > 1) {
            throw line().mistake(
                            "The input has these names in several places. Rename those that this rule does not mean.");
        }
        Binder.Binding binding = bindings.get(0);
        List<Variable> members = new ArrayList<>();
        for (Expr.Name name : statement.names()) {
            Variable member = requireNonNull(binding.byName().get(name.name()));
            requireRead(name, member);
            if (members.contains(member)
                    || member.isArray()
                    || member.sequence().isEmpty()
                    || !member.scope().equals(binding.anchor().scope())) {
                throw line().mistake(
                                name.position(),
                                "The names in brackets must be different single values under one repeat.");
            }
            members.add(member);
        }
        return members;
    }

    private void graph(Clause.Graph graph) throws InvalidDescription {
        if (statement.names().size() != 2) {
            throw line().mistake("Name the two ends of an edge, as in (u, v) is a tree on n.");
        }
        List<Variable> ends = members();
        Scope edges = ends.get(0).scope();
        Map<String, Variable> byName = new HashMap<>();
        for (Expr.Name name : binder.numericNames(line(), graph.vertices())) {
            Variable count = binder.named(line(), name).stream()
                    .filter(other ->
                            other.isKnownAt(ends.get(0)) && !other.scope().equals(edges))
                    .findFirst()
                    .orElseThrow(() ->
                            line().mistake(name.position(), "The number of vertices must be read before the edges."));
            byName.put(name.name(), count);
        }
        Expr vertices = graph.vertices().bound(byName);
        if (edges.kind() != Scope.Kind.REPEAT || !ValueTypes.isWhole(vertices)) {
            throw line().mistake("A graph needs an integer number of vertices, and its edges directly under a repeat.");
        }
        for (Rule.Graph earlier : binder.structure().all(Rule.Graph.class)) {
            boolean overlaps = ends.contains(earlier.from()) || ends.contains(earlier.to());
            boolean isSame = ends.equals(List.of(earlier.from(), earlier.to()))
                    && earlier.vertices().equals(vertices)
                    && earlier.first() == graph.first();
            if (overlaps && !isSame) {
                throw line().mistake(
                                "An earlier rule makes a graph of these names. Use the same pair and the same vertices.");
            }
        }
        Expr fewer = vertices.with(Operator.SUBTRACT, Expr.ONE);
        for (int i = 0; i < 2; i++) {
            requireInteger(statement.names().get(i), ends.get(i));
            between(Expr.of(graph.first()), ends.get(i), graph.first() == 0 ? fewer : vertices);
        }
        GraphKind kind = graph.kind();
        binder.add(new Rule.Graph(line(), ends.get(0), ends.get(1), vertices, graph.first(), kind));
        if (kind.tree() && edges.count().equals(vertices)) {
            throw edges.line().mistake("A tree has one edge fewer than it has vertices. Write a count such as n - 1.");
        }
        if (kind.connected()) {
            binder.compare(line(), fewer, kind.tree() ? Relation.EQUAL : Relation.AT_MOST, edges.count());
        }
        if (kind.simple() && !kind.tree()) {
            Expr pairs = vertices.with(Operator.MULTIPLY, fewer);
            binder.compare(
                    line(),
                    edges.count(),
                    Relation.AT_MOST,
                    kind.allowsBothWays() ? pairs : pairs.with(Operator.DIVIDE, TWO));
        }
    }
}
