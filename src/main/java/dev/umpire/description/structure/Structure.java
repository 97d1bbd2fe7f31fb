package dev.umpire.description.structure;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A layout with its rules.
 *
 * @param variables by slot
 * @param tests the repeat whose rounds are independent tests, or null if the whole input is one test
 */
public record Structure(
        Scope root,
        List<Variable> variables,
        List<Rule> rules,
        @Nullable Scope tests) {
    public <T extends Rule> List<T> all(Class<T> type) {
        return rules.stream().filter(type::isInstance).map(type::cast).toList();
    }

    /** The rules of that type whose anchor is the variable. */
    public <T extends Rule> List<T> on(Variable variable, Class<T> type) {
        return all(type).stream()
                .filter(rule -> rule.anchor().slot() == variable.slot())
                .toList();
    }

    /** Every scope that holds a variable or a line, outer ones first. */
    public List<Scope> scopes() {
        return Stream.concat(within(root), variables.stream().map(Variable::scope))
                .distinct()
                .toList();
    }

    private static Stream<Scope> within(Scope scope) {
        Stream<Scope> inner = scope.items().stream()
                .flatMap(item -> item instanceof Item.Repeat repeat
                        ? Stream.of(repeat.scope())
                        : item instanceof Item.OneOf choice ? choice.forms().stream() : Stream.empty());
        return Stream.concat(Stream.of(scope), inner.flatMap(Structure::within));
    }

    /** The earlier arrays with which rules compare this array, place by place. */
    public List<Variable> partnersOf(Variable array) {
        return Stream.concat(
                        on(array, Rule.Comparison.class).stream().flatMap(rule -> rule.variables().stream()),
                        on(array, Rule.Total.class).stream().flatMap(rule -> rule.term().variables().stream()))
                .filter(other -> other.scope().runsBeside(array.scope()))
                .distinct()
                .toList();
    }

    /** The most rounds that the scope may have, which are fewer if a rule needs all its values at once. */
    public int mostRoundsOf(Scope scope) {
        Stream<Variable> kept = Stream.concat(
                rules.stream()
                        .filter(rule -> rule instanceof Rule.Distinct
                                || rule instanceof Rule.Graph
                                || rule instanceof Rule.Mark
                                || (rule instanceof Rule.Sorted && rule.anchor().isWord()))
                        .map(Rule::anchor),
                variables.stream().filter(Variable::isArray).flatMap(array -> partnersOf(array).stream()));
        return kept.anyMatch(variable -> variable.sequence().equals(Optional.of(scope)))
                ? Bounds.MOST_KEPT
                : Bounds.MOST_ITEMS;
    }

    public Structure with(List<Rule> others) {
        return new Structure(root, variables, others, tests);
    }
}
