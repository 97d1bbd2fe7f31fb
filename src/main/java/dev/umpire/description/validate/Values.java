package dev.umpire.description.validate;

import dev.umpire.description.structure.Rule;
import dev.umpire.description.structure.Structure;
import dev.umpire.description.structure.Variable;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Collectors;

/** The latest value of each variable, and how messages show them. */
final class Values {
    private final Scanner scanner;

    /** By slot. A word's number is its length. */
    final BigDecimal[] numbers;

    final String[] words;

    /** The place of the latest value in its array, from 1. */
    int place;

    Values(Structure structure, Scanner scanner) {
        this.scanner = scanner;
        this.numbers = new BigDecimal[structure.variables().size()];
        this.words = new String[numbers.length];
    }

    /** A value that equals another of its variable only if the input has the same text for both. */
    Object of(Variable variable) {
        return variable.isWord() ? words[variable.slot()] : numbers[variable.slot()];
    }

    String nameOf(Variable variable) {
        return variable.isArray() ? variable.name() + "[" + place + "]" : variable.name();
    }

    String show(Variable variable) {
        BigDecimal number = numbers[variable.slot()];
        return nameOf(variable) + " = "
                + (variable.isWord()
                        ? "'" + Scanner.quote(words[variable.slot()]) + "' (length " + number + ")"
                        : Scanner.quote(number.toPlainString()));
    }

    String show(List<Variable> variables) {
        return variables.stream().map(this::show).collect(Collectors.joining(", "));
    }

    /** The violation of a rule by the value that was just read. {@code detail} may be empty. */
    Violation broken(Rule rule, String subject, String detail) {
        return brokenAt(line(), rule, subject, detail);
    }

    static Violation brokenAt(long line, Rule rule, String subject, String detail) {
        return new Violation(line, subject + " breaks the rule " + rule.line().quoted() + detail + ".");
    }

    /** Lists the other values that a rule depends on, to follow the rule in a message. */
    String where(List<Variable> others) {
        return others.isEmpty() ? "" : ", where " + show(others);
    }

    long line() {
        return scanner.line();
    }
}
