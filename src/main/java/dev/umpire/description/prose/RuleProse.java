package dev.umpire.description.prose;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.description.structure.Expr;
import dev.umpire.description.structure.GraphKind;
import dev.umpire.description.structure.Operator;
import dev.umpire.description.structure.Relation;
import dev.umpire.description.structure.Rule;
import dev.umpire.description.structure.Scope;
import dev.umpire.description.structure.Structure;
import dev.umpire.description.structure.Variable;
import dev.umpire.description.syntax.Clause;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Says what one rule asks, as a formula or a short sentence without its full stop. */
record RuleProse(Structure structure, Tex tex) {
    String of(Clause clause) {
        if (clause instanceof Clause.Chain chain) {
            return chain(chain);
        }
        Clause.Statement statement = (Clause.Statement) clause;
        List<String> sentences = new ArrayList<>();
        for (Clause.Trait trait : statement.traits()) {
            if (statement.together() || trait instanceof Clause.Graph) {
                String names = statement.names().stream().map(tex::of).collect(Collectors.joining(", ", "$(", ")$"));
                sentences.add(
                        trait instanceof Clause.Graph graph
                                ? "the pairs " + names + " are the edges of " + graph(graph)
                                : "no " + names + " occurs twice"
                                        + (isOneOfMany(statement.names().get(0)) ? " in one block" : ""));
            } else {
                statement.names().forEach(name -> sentences.add(trait(name, trait)));
            }
        }
        return String.join("; ", sentences);
    }

    private String chain(Clause.Chain chain) {
        List<Expr> all = chain.sides().stream().flatMap(List::stream).toList();
        boolean isWhole = all.stream().allMatch(tex::isWhole);
        StringBuilder formula = new StringBuilder();
        for (int i = 0; i < chain.sides().size(); i++) {
            boolean isUpperBound = isWhole
                    && i > 0
                    && i == chain.relations().size()
                    && chain.relations().get(i - 1) == Relation.AT_MOST;
            formula.append(i == 0 ? "" : " " + Tex.of(chain.relations().get(i - 1)) + " ")
                    .append(chain.sides().get(i).stream()
                            .map(side -> isUpperBound ? tex.ofUpperBound(side) : tex.of(side))
                            .collect(Collectors.joining(", ")));
        }
        return Markdown.formula(formula.toString()) + extentOf(chain);
    }

    /** Says over what a sum is taken. */
    private String extentOf(Clause.Chain chain) {
        Optional<Rule.Total> total = structure.all(Rule.Total.class).stream()
                .filter(rule -> rule.line().equals(chain.line()))
                .findFirst();
        if (total.isEmpty()) {
            return "";
        }
        Scope scope = total.get().scope();
        if (scope.equals(structure.root())) {
            return structure.tests() == null ? "" : ", over all tests";
        }
        return scope.equals(structure.tests()) ? ", in each test" : ", in each round of its block";
    }

    private String trait(Expr.Name name, Clause.Trait trait) {
        String each = Markdown.formula(tex.of(name));
        if (trait instanceof Clause.Word word) {
            String length = word.shortest().equals(word.longest())
                    ? Markdown.formula(tex.of(word.longest()))
                    : "from " + Markdown.formula(tex.of(word.shortest())) + " to "
                            + Markdown.formula(tex.of(word.longest()));
            return word.longest().equals(Expr.ONE)
                    ? each + " is one of " + letters(word.letters(), name)
                    : each + " has " + length + " characters, taken from " + letters(word.letters(), name);
        } else if (trait instanceof Clause.Choice choice) {
            return each + " is "
                    + Markdown.listed(
                            choice.words().stream().map(Markdown::code).toList(), "or");
        } else if (trait instanceof Clause.Mark mark) {
            Scope words = marksOf(name).get(0).scope();
            String where = words == null ? each : "the " + Markdown.formula(tex.of(words.count())) + " words " + each;
            return Markdown.code(String.valueOf(mark.letter())) + " occurs exactly once in " + where
                    + (words == null ? "" : structure.tests() == null ? " together" : " of each test");
        } else if (trait instanceof Clause.Decimals real) {
            return each + " has exactly " + real.count() + (real.count() == 1 ? " digit" : " digits")
                    + " after the point";
        }
        String values =
                "the values " + each + (isOneOfMany(name) ? " of one " + (isArray(name) ? "line" : "block") : "");
        return switch ((Clause.Simple) trait) {
            case DISTINCT -> values + " are all different";
            case SORTED -> values + " are in non-decreasing order";
            case INCREASING -> values + " are in strictly increasing order";
            case PERMUTATION -> values + " are a permutation of " + Markdown.formula("1, \\ldots, " + countOf(name));
            case EVEN -> each + " is even";
            case ODD -> each + " is odd";
            case PRIME -> each + " is a prime";
        };
    }

    /** Whether a test has several arrays or repeats of this name, in each of which a rule holds by itself. */
    private boolean isOneOfMany(Expr.Name name) {
        Scope test = requireNonNullElse(structure.tests(), structure.root());
        return named(name)
                .anyMatch(variable -> variable.scope().repeatsBelow(test).size() > 1);
    }

    private boolean isArray(Expr.Name name) {
        return named(name).anyMatch(Variable::isArray);
    }

    private Stream<Variable> named(Expr.Name name) {
        return structure.variables().stream().filter(variable -> variable.name().equals(name.name()));
    }

    private List<Rule.Mark> marksOf(Expr.Name name) {
        return structure.all(Rule.Mark.class).stream()
                .filter(mark -> mark.anchor().name().equals(name.name()))
                .toList();
    }

    private String countOf(Expr.Name name) {
        return named(name)
                .map(variable -> tex.of(variable.scope().count()))
                .findFirst()
                .orElseThrow();
    }

    /** A run of letters or digits is given by its ends. */
    private String letters(String own, Expr.Name name) {
        int[] letters = IntStream.concat(own.chars(), marksOf(name).stream().mapToInt(Rule.Mark::letter))
                .distinct()
                .sorted()
                .toArray();
        List<String> pieces = new ArrayList<>();
        for (int from = 0; from < letters.length; ) {
            int to = from;
            while (to + 1 < letters.length
                    && letters[to + 1] == letters[to] + 1
                    && Character.isLetterOrDigit(letters[to])
                    && Character.isLetterOrDigit(letters[to + 1])) {
                to++;
            }
            to = to - from < 3 ? from : to;
            pieces.add(Markdown.code(Character.toString(letters[from]))
                    + (to == from ? "" : " to " + Markdown.code(Character.toString(letters[to]))));
            from = to + 1;
        }
        return Markdown.listed(pieces, "and");
    }

    private String graph(Clause.Graph graph) {
        GraphKind kind = graph.kind();
        Expr last = graph.first() == 1 ? graph.vertices() : graph.vertices().with(Operator.SUBTRACT, Expr.ONE);
        String vertices = " on the vertices " + Markdown.formula(String.valueOf(graph.first())) + " to "
                + Markdown.formula(tex.of(last));
        if (kind.tree()) {
            return "a tree" + vertices;
        }
        String connected = kind.connected() ? (kind.directed() ? "weakly connected " : "connected ") : "";
        String extras = kind.simple()
                ? ", with no loops and no parallel edges"
                : kind.acyclic() ? ", which may have parallel edges" : ", which may have loops and parallel edges";
        boolean forbidsLoops = structure.all(Rule.Comparison.class).stream()
                .anyMatch(rule -> structure.all(Rule.Graph.class).stream()
                        .anyMatch(edges -> rule.variables().containsAll(List.of(edges.from(), edges.to()))));
        return "a " + connected + (kind.acyclic() ? "directed acyclic " : kind.directed() ? "directed " : "") + "graph"
                + vertices + (forbidsLoops && !kind.simple() ? ", which may have parallel edges" : extras);
    }
}
