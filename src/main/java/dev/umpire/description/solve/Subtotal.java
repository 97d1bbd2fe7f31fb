package dev.umpire.description.solve;

import dev.umpire.description.structure.Relation;
import dev.umpire.description.structure.Rule;
import dev.umpire.description.structure.Scope;

/**
 * One level of a sum: the rounds of {@code scope}, whose shares add up to a total.
 *
 * @param sum the number of the rule among the structure's sums
 * @param totalSlot the solver's slot for all the rounds together
 * @param shareSlot its slot for one round
 */
public record Subtotal(int sum, Rule.Total rule, Scope scope, int totalSlot, int shareSlot) {
    public boolean hasCeiling() {
        return rule.relation().rises() || rule.relation() == Relation.EQUAL;
    }

    public boolean hasFloor() {
        return !rule.relation().rises();
    }
}
