package dev.umpire.description.draw;

import dev.umpire.description.solve.Feasibility;
import dev.umpire.description.structure.InvalidDescription;
import dev.umpire.description.structure.Line;
import dev.umpire.description.structure.Operator;
import dev.umpire.description.structure.Rule;
import dev.umpire.description.structure.Structure;
import dev.umpire.description.structure.Variable;
import java.util.List;
import java.util.function.Supplier;

/** A test could not be finished. The cause says why, in case no other try does better. */
public final class DeadEnd extends Exception {
    private static final long serialVersionUID = 1;

    private final transient Supplier<InvalidDescription> reason;
    private final boolean isFinal;

    private DeadEnd(Supplier<InvalidDescription> reason, boolean isFinal) {
        super(null, null, false, false);
        this.reason = reason;
        this.isFinal = isFinal;
    }

    /** No value was found for the variable. The message names every rule that mentions it. */
    public static DeadEnd at(Variable variable, Structure structure) {
        return new DeadEnd(
                () -> {
                    List<Line> rules = structure.rules().stream()
                            .filter(rule -> mentions(rule, variable))
                            .map(Rule::line)
                            .distinct()
                            .toList();
                    String message = "Umpire found no value of " + variable.name() + " that meets "
                            + (rules.isEmpty() ? "the layout" : Feasibility.listed(rules))
                            + ". Loosen a rule, or give the part a generator.";
                    return rules.isEmpty()
                            ? variable.mistake(message)
                            : rules.get(rules.size() - 1).mistake(message);
                },
                false);
    }

    private static boolean mentions(Rule rule, Variable variable) {
        boolean isCounted = rule.anchor().scope().path().stream()
                .anyMatch(scope -> scope.count().variables().contains(variable));
        return rule.anchor().equals(variable)
                || (isCounted && !(rule instanceof Rule.Comparison))
                || (rule instanceof Rule.Comparison comparison
                        && comparison.variables().contains(variable))
                || (rule instanceof Rule.Total total
                        && total.term()
                                .with(Operator.ADD, total.bound())
                                .variables()
                                .contains(variable));
    }

    /** A dead end that another try would only meet again. */
    public static DeadEnd always(InvalidDescription reason) {
        return new DeadEnd(() -> reason, true);
    }

    public boolean isFinal() {
        return isFinal;
    }

    public InvalidDescription reason() {
        return reason.get();
    }
}
