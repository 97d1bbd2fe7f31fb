package dev.umpire.description.syntax;

import dev.umpire.description.structure.Expr;
import dev.umpire.description.structure.InvalidDescription;
import dev.umpire.description.structure.Line;
import dev.umpire.description.structure.Variable;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Which names the rules make words or real numbers. All other names are integers. */
final class ValueTypes {
    private final Set<String> words = new HashSet<>();
    private final Map<String, Integer> decimals = new HashMap<>();

    void learnFrom(Clause clause) throws InvalidDescription {
        if (!(clause instanceof Clause.Statement statement)) {
            return;
        }
        for (Expr.Name name : statement.names()) {
            for (Clause.Trait trait : statement.traits()) {
                if (trait instanceof Clause.Word || trait instanceof Clause.Choice) {
                    words.add(name.name());
                } else if (trait instanceof Clause.Decimals real
                        && decimals.computeIfAbsent(name.name(), unused -> real.count()) != real.count()) {
                    throw clause.line()
                            .mistake("An earlier rule gives " + name.name() + " other decimals. Keep one of them.");
                }
            }
            if (isWord(name.name()) && decimals.containsKey(name.name())) {
                throw clause.line()
                        .mistake(name.name() + " cannot be both a word and a real number. Keep one of the rules.");
            }
        }
    }

    boolean isWord(String name) {
        return words.contains(name);
    }

    int decimalsOf(String name) {
        return decimals.getOrDefault(name, 0);
    }

    /** In an expression, a word must stand within {@code len()}, and nothing else may. */
    static void requireNumeric(Line line, Expr.Name name, Variable variable) throws InvalidDescription {
        if (variable.isWord() && !name.length()) {
            throw line.mistake(
                    name.position(), name.name() + " is a word. Write len(" + name.name() + ") for its length.");
        }
        if (!variable.isWord() && name.length()) {
            throw line.mistake(
                    name.position(),
                    "len takes a word, and no rule makes " + name.name() + " one. Add one such as " + name.name()
                            + " is [a-z]{1..100}.");
        }
    }

    static boolean isWhole(Expr bound) {
        return bound.variables().stream().allMatch(variable -> variable.decimals() == 0)
                && bound.all(Expr.Constant.class).stream()
                        .allMatch(constant -> constant.number().scale() <= 0);
    }
}
