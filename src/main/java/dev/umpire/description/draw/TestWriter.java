package dev.umpire.description.draw;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.umpire.description.shape.Chance;
import dev.umpire.description.shape.Shape;
import dev.umpire.description.solve.Solver;
import dev.umpire.description.structure.Expr;
import dev.umpire.description.structure.Item;
import dev.umpire.description.structure.Line;
import dev.umpire.description.structure.Rule;
import dev.umpire.description.structure.Scope;
import dev.umpire.description.structure.Seen;
import dev.umpire.description.structure.Variable;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Draws and writes one test, which is one round of the repeat of tests, or else the whole input. */
public final class TestWriter {
    /** How often a round's values are drawn again, when one of them leaves another no value or a pair repeats. */
    private static final int TRIES_FOR_A_ROUND = 2000;

    private static final int TRIES_AFTER_A_DEAD_END = 20;

    private final Plan plan;
    private final Solver solver;
    private final Draft draft;
    private final Text text;

    /** By slot. */
    private final Column[] columns;

    private final BigDecimal[][] arrays;
    private final BigDecimal[] sums;
    private final IdentityHashMap<Rule.Distinct, Seen> tuples = new IdentityHashMap<>();

    /** How often each form of a choice is taken in this test. */
    private final IdentityHashMap<Item.OneOf, List<Scope>> odds = new IdentityHashMap<>();

    /** {@code fullness} is the share of their range that large sizes may take. */
    public TestWriter(Plan plan, Solver solver, Chance chance, Shape shape, double fullness) {
        this.plan = plan;
        this.solver = solver;
        this.draft = new Draft(plan, solver, chance, shape, fullness);
        this.text = new Text(plan.structure());
        this.columns = new Column[draft.numbers.length];
        this.arrays = new BigDecimal[draft.numbers.length][];
        this.sums = new BigDecimal[plan.sums().size()];
        Arrays.fill(sums, BigDecimal.ZERO);
    }

    /** Gives the count of the tests a value near {@code wanted}, in the solver too. */
    public int chooseCount(Variable count, long wanted) throws DeadEnd {
        return draft.settle(plan.roleOf(count), BigDecimal.valueOf(wanted)).intValue();
    }

    /** Returns the test's text, and leaves the solver as it found it. */
    public byte[] write(Scope scope) throws DeadEnd {
        int mark = solver.mark();
        try {
            Plan.Steps steps = plan.stepsOf(scope);
            open(steps, 1);
            round(scope, steps, null, 1);
            return text.toBytes();
        } catch (DeadEnd deadEnd) {
            solver.waste(text.length() / 10);
            throw deadEnd;
        } finally {
            solver.undo(mark);
        }
    }

    /** What the test added to each of the structure's sums. */
    public List<BigDecimal> sums() {
        return List.of(sums);
    }

    static int countOf(Expr count, int most, Line line, Draft draft) throws DeadEnd {
        BigDecimal number;
        try {
            number = count.value(draft.numbers);
        } catch (ArithmeticException e) {
            throw DeadEnd.always(line.mistake("This count cannot always be computed: " + e.getMessage() + "."));
        }
        if (number.signum() < 0 || number.compareTo(BigDecimal.valueOf(most)) > 0) {
            throw DeadEnd.always(line.mistake("This count must stay within 0 and " + most + ". Mend its bounds."));
        }
        return number.intValue();
    }

    private void open(Plan.Steps steps, int count) {
        for (Role role : steps.columns()) {
            columns[role.slot()] = Column.of(role, count, draft);
        }
    }

    private void rounds(Scope scope, @Nullable Variable array) throws DeadEnd {
        Plan.Steps steps = plan.stepsOf(scope);
        int count = countOf(scope.count(), steps.mostRounds(), scope.line(), draft);
        if (count == 0 && array == null) {
            text.skipRepeat();
        }
        int outside = solver.mark();
        List<Budget> budgets = new ArrayList<>();
        steps.subtotals().forEach(level -> budgets.add(new Budget(level, solver)));
        double greed = budgets.isEmpty() ? 0 : greed(steps);
        solver.enter(scope);
        open(steps, count);
        if (!tuples.isEmpty()) {
            tuples.keySet().removeIf(rule -> rule.anchor().sequence().equals(Optional.of(scope)));
        }
        Rule.Graph graph = steps.graph();
        Column edges = graph == null || count == 0 ? null : new EdgeColumn(graph, count, draft);
        BigDecimal[] kept = array != null && plan.isPartner(array) ? new BigDecimal[count] : null;
        List<Variable> partners = array == null ? List.of() : plan.partnersOf(array);
        BigDecimal[] before = new BigDecimal[budgets.size()];
        for (int done = 0; done < count; done++) {
            int mark = solver.mark();
            Variable counter = scope.counter();
            if (counter != null && !draft.assign(counter, BigDecimal.valueOf(done + 1L))) {
                throw draft.deadEnd(counter);
            }
            for (int i = 0; i < before.length; i++) {
                before[i] = sums[budgets.get(i).level().sum()];
                if (!budgets.get(i).open(count - done, greed / (count - done))) {
                    throw draft.deadEnd(budgets.get(i).level().rule().anchor());
                }
            }
            if (array == null) {
                round(scope, steps, edges, count - done);
            } else {
                element(array, partners, steps, done, count);
                if (kept != null) {
                    kept[done] = draft.numbers[array.slot()];
                }
            }
            for (int i = 0; i < before.length; i++) {
                budgets.get(i).spend(sums[budgets.get(i).level().sum()].subtract(before[i]));
            }
            solver.undo(mark);
        }
        for (Budget budget : budgets) {
            if (!budget.isMet()) {
                throw draft.deadEnd(budget.level().rule().anchor());
            }
        }
        if (array != null && kept != null) {
            arrays[array.slot()] = kept;
        }
        solver.undo(outside);
    }

    /** How many times its even share of a sum a round may take. Sometimes the first rounds may take all of it. */
    private double greed(Plan.Steps steps) {
        if (steps.columns().stream()
                .anyMatch(role -> role.followsEarlierRounds() || role.variable().isWord())) {
            return 1;
        }
        return draft.shape.has(Shape.Option.MIXED) && draft.chance.oneIn(3) ? Double.MAX_VALUE : 2;
    }

    private void element(Variable array, List<Variable> partners, Plan.Steps steps, int done, int count)
            throws DeadEnd {
        for (int i = 0; i < partners.size(); i++) {
            Variable partner = partners.get(i);
            if (!draft.assign(partner, Draft.unitsOf(arrays[partner.slot()][done], partner))) {
                throw draft.deadEnd(array);
            }
        }
        columns[array.slot()].draw(count - done, false);
        addToSums(steps);
        write(array);
    }

    private void round(Scope scope, Plan.Steps steps, @Nullable Column edges, int left) throws DeadEnd {
        if (edges != null) {
            edges.draw(left, false);
        }
        drawOwn(steps, left);
        addToSums(steps);
        List<Item> items = scope.items();
        for (int i = 0; i < items.size(); i++) {
            Item item = items.get(i);
            if (item instanceof Item.Row row) {
                row(row);
            } else if (item instanceof Item.Repeat repeat) {
                rounds(repeat.scope(), null);
            } else {
                Scope form = draft.chance.among(odds.computeIfAbsent((Item.OneOf) item, this::oddsOf));
                int mark = solver.mark();
                round(form, plan.stepsOf(form), null, left);
                solver.undo(mark);
            }
        }
    }

    /** Lists each form once or more. In a mixed test, one form is much commoner than the others. */
    private List<Scope> oddsOf(Item.OneOf choice) {
        List<Scope> forms = new ArrayList<>(choice.forms());
        if (draft.shape.has(Shape.Option.MIXED)) {
            forms.addAll(Collections.nCopies(2 * forms.size(), draft.chance.among(choice.forms())));
        }
        return forms;
    }

    private void drawOwn(Plan.Steps steps, int left) throws DeadEnd {
        List<Role> own = steps.own();
        int first = 0;
        while (first < own.size() && own.get(first).followsEarlierRounds()) {
            columns[own.get(first++).slot()].draw(left, false);
        }
        int mark = solver.mark();
        for (int tried = 0; ; tried++) {
            try {
                for (int i = first; i < own.size(); i++) {
                    columns[own.get(i).slot()].draw(left, tried > 0);
                }
                Rule.Distinct repeated = repeatedTuple(steps);
                if (repeated == null) {
                    return;
                } else if (tried >= TRIES_FOR_A_ROUND || solver.isExhausted()) {
                    throw draft.deadEnd(repeated.anchor());
                }
            } catch (DeadEnd deadEnd) {
                if (deadEnd.isFinal() || tried >= TRIES_AFTER_A_DEAD_END || solver.isExhausted()) {
                    throw deadEnd;
                }
            }
            solver.undo(mark);
            solver.waste(own.size() + 1L);
        }
    }

    private Rule.@Nullable Distinct repeatedTuple(Plan.Steps steps) {
        for (int i = 0; i < steps.tuples().size(); i++) {
            Rule.Distinct rule = steps.tuples().get(i);
            List<Object> tuple = new ArrayList<>();
            for (Variable member : rule.variables()) {
                tuple.add(
                        member.isWord()
                                ? new String(draft.words[member.slot()], ISO_8859_1)
                                : draft.numbers[member.slot()]);
            }
            if (!tuples.computeIfAbsent(rule, unused -> new Seen()).addValue(tuple)) {
                return rule;
            }
            solver.reward();
        }
        return null;
    }

    private void addToSums(Plan.Steps steps) {
        for (int i = 0; i < steps.sums().size(); i++) {
            int sum = steps.sums().get(i);
            sums[sum] = sums[sum].add(plan.sums().get(sum).term().value(draft.numbers));
        }
    }

    private void row(Item.Row row) throws DeadEnd {
        for (int i = 0; i < row.cells().size(); i++) {
            Item.Cell cell = row.cells().get(i);
            if (cell instanceof Item.Keyword keyword) {
                text.word(keyword.word().getBytes(ISO_8859_1));
            } else if (cell instanceof Variable array && array.isArray()) {
                rounds(array.scope(), array);
            } else {
                write((Variable) cell);
            }
        }
        text.endLine();
    }

    private void write(Variable variable) throws DeadEnd {
        if (variable.isWord()) {
            text.word(draft.words[variable.slot()]);
        } else {
            text.number(draft.numbers[variable.slot()]);
        }
    }
}
