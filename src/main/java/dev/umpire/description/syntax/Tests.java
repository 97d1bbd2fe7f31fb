package dev.umpire.description.syntax;

import dev.umpire.description.structure.Expr;
import dev.umpire.description.structure.InvalidDescription;
import dev.umpire.description.structure.Item;
import dev.umpire.description.structure.Operator;
import dev.umpire.description.structure.Relation;
import dev.umpire.description.structure.Rule;
import dev.umpire.description.structure.Scope;
import dev.umpire.description.structure.Structure;
import dev.umpire.description.structure.Variable;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Tells whether an input is a series of independent tests. Only the author knows, since a list of lists looks the same. */
final class Tests {
    /** It leaves out words that only hold these letters, such as "contestants" and "suitcases". */
    private static final Pattern NAME_OF_A_COUNT =
            Pattern.compile("(?i)t|tc|(?:n|num|number_?of)?_?(?:test_?case|test|case)s?(?:_?count)?");

    private Tests() {}

    /** Returns the structure with its repeat of tests, if it has one. A mark then occurs once in each test's word. */
    static Structure find(Structure structure) throws InvalidDescription {
        Scope tests = candidate(structure.root())
                .filter(scope -> holdsTests(structure, scope))
                .orElse(null);
        for (Scope scope : structure.scopes()) {
            if (scope.isCalledTests() && !scope.equals(tests)) {
                throw scope.line()
                        .mistake(
                                "Tests need an input with nothing but their count, and no rule across them but a limit on a"
                                        + " sum. Remove the word 'tests'.");
            }
        }
        if (tests == null) {
            return structure;
        }
        List<Rule> rules = structure.rules().stream()
                .map(rule -> rule instanceof Rule.Mark mark && tests.equals(mark.scope())
                        ? new Rule.Mark(mark.line(), mark.anchor(), mark.letter(), null)
                        : rule)
                .toList();
        return new Structure(structure.root(), structure.variables(), rules, tests);
    }

    /** The repeat of an input that has nothing else but its count, or its last line. */
    private static Optional<Scope> candidate(Scope root) {
        List<Item> items = root.items();
        if (items.get(0) instanceof Item.Repeat only
                && only.scope().unwrittenCount().isPresent()) {
            return Optional.of(only.scope());
        }
        return items.size() == 2
                        && items.get(0) instanceof Item.Row first
                        && first.cells().size() == 1
                        && first.cells().get(0) instanceof Variable count
                        && items.get(1) instanceof Item.Repeat repeat
                        && !count.isWord()
                        && repeat.scope().count().equals(new Expr.Read(count))
                ? Optional.of(repeat.scope())
                : Optional.empty();
    }

    private static boolean holdsTests(Structure structure, Scope scope) {
        Variable count = scope.count().variables().get(0);
        List<Scope> inner = structure.scopes().stream()
                .filter(other -> other.repeats() && !other.equals(scope))
                .toList();
        return (scope.isCalledTests() || NAME_OF_A_COUNT.matcher(count.name()).matches())
                && scope.counter() == null
                && inner.stream().noneMatch(other -> other.count().variables().contains(count))
                && structure.rules().stream().noneMatch(rule -> tiesRounds(rule, scope, count));
    }

    private static boolean tiesRounds(Rule rule, Scope scope, Variable count) {
        if (rule instanceof Rule.Comparison comparison) {
            return comparison.variables().contains(count)
                    && comparison.variables().size() > 1;
        } else if (rule instanceof Rule.Total total) {
            return total.bound().with(Operator.ADD, total.term()).variables().contains(count)
                    || (!total.scope().isWithin(scope) && !total.relation().rises() && !isSmall(total));
        }
        return (rule instanceof Rule.Sorted || rule instanceof Rule.Distinct || rule instanceof Rule.Graph)
                && rule.anchor().sequence().equals(Optional.of(scope));
    }

    /** Statements often write {@code 1 <= sum(n)}, which asks for nothing that one test does not give. */
    private static boolean isSmall(Rule.Total total) {
        return total.relation() == Relation.AT_LEAST
                && total.bound() instanceof Expr.Constant least
                && least.number().compareTo(BigDecimal.TEN) <= 0;
    }
}
