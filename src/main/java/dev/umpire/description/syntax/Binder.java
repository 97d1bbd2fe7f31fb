package dev.umpire.description.syntax;

import dev.umpire.description.structure.Expr;
import dev.umpire.description.structure.InvalidDescription;
import dev.umpire.description.structure.Line;
import dev.umpire.description.structure.Operator;
import dev.umpire.description.structure.Relation;
import dev.umpire.description.structure.Rule;
import dev.umpire.description.structure.Structure;
import dev.umpire.description.structure.Variable;
import dev.umpire.text.Spelling;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds the variables that a rule's names stand for, and collects the rules that result. */
final class Binder {
    /** One way to read some names together: the variable that is read last, and each name's variable. */
    record Binding(Variable anchor, Map<String, Variable> byName) {}

    /** Lists of names multiply, so a short rule can stand for very many. */
    private static final int MOST_RULES = 2000;

    private final Structure layout;
    private final List<Rule> rules;

    Binder(Structure layout) {
        this.layout = layout;
        this.rules = new ArrayList<>(layout.rules());
    }

    Structure structure() {
        return layout.with(List.copyOf(rules));
    }

    void add(Rule rule) throws InvalidDescription {
        if (rules.size() == MOST_RULES) {
            throw rule.line()
                    .mistake("The rules come to more than " + MOST_RULES + " comparisons. Use arrays, or fewer rules.");
        }
        rules.add(rule);
    }

    /** Adds a comparison of bound expressions. One without variables is decided at once. */
    void compare(Line line, Expr left, Relation relation, Expr right) throws InvalidDescription {
        Optional<Variable> anchor =
                left.with(Operator.ADD, right).variables().stream().max(Comparator.comparing(Variable::slot));
        if (anchor.isPresent()) {
            add(new Rule.Comparison(line, anchor.get(), left, relation, right));
        } else if (!holds(left, relation, right)) {
            throw line.mistake("This rule can never hold. Mend its numbers, or the count in the input.");
        }
    }

    private static boolean holds(Expr left, Relation relation, Expr right) {
        try {
            return relation.holds(left.value(new BigDecimal[0]), right.value(new BigDecimal[0]));
        } catch (ArithmeticException undefined) {
            return false;
        }
    }

    /** The variables of that name, of which there is at least one. */
    List<Variable> named(Line line, Expr.Name name) throws InvalidDescription {
        List<Variable> found = layout.variables().stream()
                .filter(variable -> variable.name().equals(name.name()))
                .toList();
        if (found.isEmpty()) {
            List<String> known = layout.variables().stream()
                    .filter(variable -> variable.role() != Variable.Role.UNWRITTEN_COUNT)
                    .map(Variable::name)
                    .distinct()
                    .toList();
            String advice = known.stream()
                    .filter(other ->
                            other.equalsIgnoreCase(name.name()) || name.name().startsWith(other + "_"))
                    .findFirst()
                    .map(other -> "Did you mean '" + other + "'?")
                    .orElseGet(() -> Spelling.suggestion(name.name(), known));
            throw line.mistake(name.position(), "The input has no name " + name.name() + ". " + advice);
        }
        return found;
    }

    /** Like {@link #bindings}, for the names in expressions. */
    List<Binding> bindingsOf(Line line, Expr... exprs) throws InvalidDescription {
        return bindings(line, numericNames(line, exprs));
    }

    List<Expr.Name> numericNames(Line line, Expr... exprs) throws InvalidDescription {
        List<Expr.Name> names = new ArrayList<>();
        for (Expr expr : exprs) {
            for (Expr.Sum sum : expr.all(Expr.Sum.class)) {
                throw line.mistake(
                        sum.position(), "A sum must be a whole side of a comparison, such as sum(n * m) <= 10^6.");
            }
            for (Expr.Name name : expr.all(Expr.Name.class)) {
                ValueTypes.requireNumeric(line, name, named(line, name).get(0));
                names.add(name);
            }
        }
        return names;
    }

    /** Every place where all the names have values. There is at least one, unless there are no names. */
    List<Binding> bindings(Line line, List<Expr.Name> names) throws InvalidDescription {
        Set<String> wanted = new LinkedHashSet<>();
        for (Expr.Name name : names) {
            named(line, name);
            wanted.add(name.name());
        }
        List<Variable> candidates = layout.variables().stream()
                .filter(variable -> wanted.contains(variable.name()))
                .toList();
        List<Binding> bindings = new ArrayList<>();
        for (Variable anchor : candidates) {
            Map<String, Variable> byName = new HashMap<>();
            candidates.stream()
                    .filter(other -> other.isKnownAt(anchor))
                    .forEach(other -> byName.put(other.name(), other));
            if (byName.size() == wanted.size()) {
                bindings.add(new Binding(anchor, byName));
            }
        }
        if (bindings.isEmpty() && !names.isEmpty()) {
            throw line.mistake(
                    names.get(0).position(),
                    "The names " + String.join(" and ", wanted)
                            + " cannot share a rule. A value can be compared only with"
                            + " single values read before it, in its block or one around it, and with an array of the same"
                            + " length. Give each bounds of its own, and leave the rest to a validator.");
        }
        return bindings;
    }
}
