package dev.umpire.description.validate;

import static java.util.Objects.requireNonNull;

import dev.umpire.description.structure.Bounds;
import dev.umpire.description.structure.Expr;
import dev.umpire.description.structure.Item;
import dev.umpire.description.structure.Rule;
import dev.umpire.description.structure.Scope;
import dev.umpire.description.structure.Structure;
import dev.umpire.description.structure.Variable;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads one input by its layout, and tells each rule of its values. */
public final class InputValidator {
    /**
     * How one variable is read.
     *
     * @param name for a message
     * @param partners the earlier arrays whose values its rules need
     * @param kept an array's values, if it is another's partner
     */
    private record Reading(
            Supplier<String> name,
            List<Check> checks,
            List<Variable> partners,
            @Nullable List<BigDecimal> kept) {}

    private final Structure structure;
    private final Scanner scanner;
    private final Values values;
    private final List<Reading> readings = new ArrayList<>();

    private final Map<Scope, Integer> mostRounds = new HashMap<>();

    /** The checks that span all the rounds of a scope, and those that span each round. */
    private final Map<Scope, List<Check>> overAllRounds = new HashMap<>();

    private final Map<Scope, List<Check>> overEachRound = new HashMap<>();
    private int emptyRepeats;

    private InputValidator(Structure structure, InputStream input) {
        this.structure = structure;
        this.scanner = new Scanner(input);
        this.values = new Values(structure, scanner);
        structure.scopes().forEach(scope -> mostRounds.put(scope, structure.mostRoundsOf(scope)));
        Set<Variable> partners = structure.variables().stream()
                .flatMap(variable -> structure.partnersOf(variable).stream())
                .collect(Collectors.toSet());
        for (Variable variable : structure.variables()) {
            // Bounds come first, because a graph's check indexes arrays by its vertices.
            List<Check> checks = structure.on(variable, Rule.class).stream()
                    .sorted(Comparator.comparing(rule -> !(rule instanceof Rule.Comparison)))
                    .map(this::follow)
                    .toList();
            readings.add(new Reading(
                    () -> values.nameOf(variable),
                    checks,
                    structure.partnersOf(variable),
                    partners.contains(variable) ? new ArrayList<>() : null));
        }
    }

    /** Says what is wrong with the input, with its line. Empty if it is valid. */
    public static Optional<String> objection(Structure structure, InputStream input) throws IOException {
        InputValidator validator = new InputValidator(structure, input);
        try {
            validator.round(structure.root());
            validator.scanner.endInput();
            return Optional.empty();
        } catch (Violation violation) {
            return Optional.ofNullable(violation.getMessage());
        }
    }

    private Check follow(Rule rule) {
        Check check = new Checks(structure, values).of(rule);
        if (rule instanceof Rule.Total total) {
            overEachRound
                    .computeIfAbsent(total.scope(), unused -> new ArrayList<>())
                    .add(check);
        } else if (!(rule instanceof Rule.Mark mark && mark.scope() == null)) {
            rule.anchor()
                    .sequence()
                    .ifPresent(scope -> overAllRounds
                            .computeIfAbsent(scope, unused -> new ArrayList<>())
                            .add(check));
        }
        return check;
    }

    private static List<Check> start(Map<Scope, List<Check>> checks, Scope scope) throws Violation {
        List<Check> started = checks.getOrDefault(scope, List.of());
        for (int i = 0; i < started.size(); i++) {
            started.get(i).start();
        }
        return started;
    }

    private static void finish(List<Check> started) throws Violation {
        for (int i = 0; i < started.size(); i++) {
            started.get(i).finish();
        }
    }

    private void round(Scope scope) throws Violation, IOException {
        List<Check> checks = start(overEachRound, scope);
        List<Item> items = scope.items();
        for (int i = 0; i < items.size(); i++) {
            Item item = items.get(i);
            if (item instanceof Item.Row row) {
                row(row, 0);
            } else if (item instanceof Item.Repeat repeat) {
                repeat(repeat.scope());
            } else {
                form((Item.OneOf) item);
            }
        }
        finish(checks);
    }

    private void repeat(Scope scope) throws Violation, IOException {
        Optional<Variable> unwritten = scope.unwrittenCount();
        int most = requireNonNull(mostRounds.get(scope));
        int count = unwritten.isPresent() ? most : countOf(scope.count(), most, "the count of the repeat", values);
        List<Check> checks = start(overAllRounds, scope);
        int done = 0;
        while (done < count && !(unwritten.isPresent() && isAtLastLine())) {
            count(scope, ++done);
            round(scope);
        }
        // These read nothing, so the input's length would not bound their number.
        if (done == 0 && ++emptyRepeats > Bounds.MOST_ITEMS) {
            throw scanner.violation("more than " + Bounds.MOST_ITEMS + " repeats are empty, which is the limit.");
        }
        if (unwritten.isPresent()) {
            take(unwritten.get(), BigDecimal.valueOf(done));
        }
        finish(checks);
    }

    private boolean isAtLastLine() throws IOException {
        List<Item> items = structure.root().items();
        return scanner.isAtEnd()
                || (items.get(items.size() - 1) instanceof Item.Row last
                        && scanner.seesLine(last.fixedText().orElseThrow()));
    }

    static int countOf(Expr count, int most, String what, Values values) throws Violation {
        String fault;
        try {
            BigDecimal number = count.value(values.numbers);
            if (number.signum() >= 0 && number.compareTo(BigDecimal.valueOf(most)) <= 0) {
                return number.intValue();
            }
            fault = " is " + Scanner.quote(number.toPlainString()) + ", but must be from 0 to " + most;
        } catch (ArithmeticException e) {
            fault = " cannot be computed, because " + e.getMessage();
        }
        throw new Violation(values.line(), what + fault + values.where(count.variables()) + ".");
    }

    private void count(Scope scope, int round) throws Violation {
        Variable counter = scope.counter();
        if (counter != null) {
            take(counter, BigDecimal.valueOf(round));
        }
    }

    private void form(Item.OneOf choice) throws Violation, IOException {
        Supplier<String> keywords = () -> choice.forms().stream()
                .map(form -> "'" + Item.OneOf.keywordOf(form) + "'")
                .collect(Collectors.joining(" or "));
        String keyword = scanner.word(keywords);
        for (Scope form : choice.forms()) {
            if (Item.OneOf.keywordOf(form).equals(keyword)) {
                List<Check> checks = start(overEachRound, form);
                row(Item.OneOf.rowOf(form), 1);
                finish(checks);
                return;
            }
        }
        throw wrongWord(keywords, keyword);
    }

    private Violation wrongWord(Supplier<String> wanted, String found) {
        return scanner.violation("expected " + wanted.get() + ", but found '" + Scanner.quote(found) + "'.");
    }

    private void row(Item.Row row, int firstCell) throws Violation, IOException {
        for (int i = firstCell; i < row.cells().size(); i++) {
            Item.Cell cell = row.cells().get(i);
            if (cell instanceof Item.Keyword keyword) {
                Supplier<String> wanted = () -> "'" + keyword.word() + "'";
                String found = scanner.word(wanted);
                if (!found.equals(keyword.word())) {
                    throw wrongWord(wanted, found);
                }
            } else if (((Variable) cell).isArray()) {
                array((Variable) cell);
            } else {
                read((Variable) cell);
            }
        }
        scanner.endLine();
    }

    private void array(Variable array) throws Violation, IOException {
        int count = countOf(
                array.scope().count(),
                requireNonNull(mostRounds.get(array.scope())),
                "the length of " + array.name(),
                values);
        List<Check> checks = start(overAllRounds, array.scope());
        Reading reading = readings.get(array.slot());
        List<BigDecimal> kept = reading.kept();
        if (kept != null) {
            kept.clear();
        }
        for (int i = 0; i < count; i++) {
            values.place = i + 1;
            for (int p = 0; p < reading.partners().size(); p++) {
                int slot = reading.partners().get(p).slot();
                values.numbers[slot] = requireNonNull(readings.get(slot).kept()).get(i);
            }
            count(array.scope(), i + 1);
            read(array);
            if (kept != null) {
                kept.add(values.numbers[array.slot()]);
            }
        }
        finish(checks);
    }

    private void read(Variable variable) throws Violation, IOException {
        Supplier<String> name = readings.get(variable.slot()).name();
        if (variable.isWord()) {
            String word = scanner.word(name);
            values.words[variable.slot()] = word;
            take(variable, BigDecimal.valueOf(word.length()));
        } else {
            take(variable, scanner.number(name, variable.decimals()));
        }
    }

    private void take(Variable variable, BigDecimal number) throws Violation {
        values.numbers[variable.slot()] = number;
        List<Check> checks = readings.get(variable.slot()).checks();
        for (int i = 0; i < checks.size(); i++) {
            checks.get(i).value();
        }
    }
}
