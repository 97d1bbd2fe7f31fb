package dev.umpire.description.syntax;

import dev.umpire.description.structure.Expr;
import dev.umpire.description.structure.InvalidDescription;
import dev.umpire.description.structure.Line;
import dev.umpire.description.structure.Relation;
import dev.umpire.description.structure.Rule;
import dev.umpire.description.structure.Scope;
import dev.umpire.description.structure.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Turns a row of comparisons into rules, one for each two neighbours. */
record ChainBinder(Binder binder, Clause.Chain chain) {
    void bind() throws InvalidDescription {
        List<Expr> all = chain.sides().stream().flatMap(List::stream).toList();
        if (all.stream().allMatch(Expr.Constant.class::isInstance)) {
            throw chain.line().mistake("This rule has no name in it. Write one such as 1 <= n <= 100.");
        }
        Expr.Name forEach = chain.forEach();
        if (forEach != null && all.stream().noneMatch(Expr.Sum.class::isInstance)) {
            throw chain.line()
                    .mistake(
                            forEach.position(),
                            "Only a sum takes 'for each'. Other rules hold for every value anyway.");
        }
        for (int i = 0; i < chain.relations().size(); i++) {
            for (Expr left : chain.sides().get(i)) {
                for (Expr right : chain.sides().get(i + 1)) {
                    pair(left, chain.relations().get(i), right);
                }
            }
        }
    }

    private void pair(Expr left, Relation relation, Expr right) throws InvalidDescription {
        if (left instanceof Expr.Sum sum) {
            total(sum, relation, right);
        } else if (right instanceof Expr.Sum sum) {
            total(sum, relation.mirrored(), left);
        } else if (left instanceof Expr.Constant && right instanceof Expr.Constant) {
            binder.compare(chain.line(), left, relation, right);
        } else {
            for (Binder.Binding binding : binder.bindingsOf(chain.line(), left, right)) {
                binder.compare(chain.line(), left.bound(binding.byName()), relation, right.bound(binding.byName()));
            }
        }
    }

    private void total(Expr.Sum sum, Relation relation, Expr bound) throws InvalidDescription {
        Line line = chain.line();
        List<Binder.Binding> terms = binder.bindingsOf(line, sum.term());
        if (terms.size() != 1 || relation == Relation.UNEQUAL) {
            throw line.mistake(
                    sum.position(),
                    "A sum takes a name that the input has in one place only, and any comparison but !=.");
        }
        Variable anchor = terms.get(0).anchor();
        List<Expr.Name> outer = new ArrayList<>(binder.numericNames(line, bound));
        Optional.ofNullable(chain.forEach()).ifPresent(outer::add);
        Scope scope = anchor.scope().path().get(0);
        Map<String, Variable> byName = new HashMap<>();
        for (Expr.Name name : outer) {
            Variable variable = binder.named(line, name).stream()
                    .filter(other -> !other.scope().equals(anchor.scope())
                            && anchor.scope().isWithin(other.scope()))
                    .findFirst()
                    .orElseThrow(() -> line.mistake(
                            name.position(),
                            name.name() + " must be a single value in a block around " + anchor.name() + "."));
            byName.put(name.name(), variable);
            scope = variable.scope().isWithin(scope) ? variable.scope() : scope;
        }
        for (Variable variable : byName.values()) {
            if (!variable.scope().equals(scope) && variable.slot() > anchor.slot()) {
                throw line.mistake(
                        variable.name() + " is read too late to bound this sum. Move it to an earlier line.");
            }
        }
        if (anchor.scope().repeatsBelow(scope).isEmpty()) {
            throw line.mistake(sum.position(), anchor.name() + " is read only once, so compare it without sum.");
        }
        Expr term = sum.term().bound(terms.get(0).byName());
        binder.add(new Rule.Total(line, anchor, term, relation, bound.bound(byName), scope));
    }
}
