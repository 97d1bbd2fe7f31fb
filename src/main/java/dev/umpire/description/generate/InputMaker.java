package dev.umpire.description.generate;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.umpire.description.draw.Budget;
import dev.umpire.description.draw.DeadEnd;
import dev.umpire.description.draw.Plan;
import dev.umpire.description.draw.TestWriter;
import dev.umpire.description.shape.Chance;
import dev.umpire.description.shape.NumberShape;
import dev.umpire.description.shape.Shape;
import dev.umpire.description.shape.Size;
import dev.umpire.description.solve.Solver;
import dev.umpire.description.solve.Subtotal;
import dev.umpire.description.structure.Bounds;
import dev.umpire.description.structure.Item;
import dev.umpire.description.structure.Scope;
import dev.umpire.description.structure.Structure;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Makes one input from a recipe. */
final class InputMaker {
    private static final int TRIES_FOR_A_TEST = 40;
    private static final long LARGEST_INPUT_BYTES = 2L * Bounds.LARGEST_TEST_BYTES + (8 << 20);

    /** Past these sizes, the tests that only fill an input up are made tiny, and no more of the largest are added. */
    private static final long BYTES_OF_FILLERS = 100 << 10;

    private static final long BYTES_OF_LARGEST = 4 << 20;

    /** The share of a sum that the largest test leaves to the others. */
    private static final double RESERVE = 0.05;

    private final Plan plan;
    private final Solver solver;
    private final Chance chance;
    private final boolean sharesEvenly;
    private List<Budget> budgets = List.of();

    InputMaker(Plan plan, Chance chance, boolean sharesEvenly) {
        this.sharesEvenly = sharesEvenly;
        this.plan = plan;
        this.chance = chance;
        this.solver = new Solver(plan.network());
    }

    Input make(Recipe recipe) throws DeadEnd {
        Structure structure = plan.structure();
        if (!solver.start()) {
            throw DeadEnd.always(structure.root().line().mistake("The rules leave no input of this size."));
        }
        Scope scope = structure.tests();
        if (scope == null) {
            Shape shape = recipe.first().isEmpty()
                    ? recipe.rest().get()
                    : recipe.first().get(0).shape();
            return new Input(Input.Frame.NONE, List.of(test(structure.root(), new Recipe.Entry(shape, null), 1)));
        }
        int count = new TestWriter(plan, solver, chance, Shape.SMALLEST, 1)
                .chooseCount(scope.count().variables().get(0), recipe.count());
        if (count > Recipes.MOST_TESTS) {
            throw DeadEnd.always(scope.line()
                    .mistake("Umpire puts at most " + Recipes.MOST_TESTS + " tests into an input. Allow fewer."));
        }
        budgets = plan.network().subtotalsOf(scope).stream()
                .filter(Subtotal::hasCeiling)
                .map(level -> new Budget(level, solver))
                .toList();
        Input.Frame frame = frameOf(scope);
        solver.enter(scope);
        List<Input.Test> tests = tests(scope, recipe, count);
        if (!recipe.keepsOrder()) {
            chance.shuffle(tests);
        }
        return new Input(frame, tests);
    }

    private Input.Frame frameOf(Scope scope) {
        List<Item> items = plan.structure().root().items();
        return new Input.Frame(
                scope.unwrittenCount().isEmpty(),
                items.get(items.size() - 1) instanceof Item.Row last
                        ? last.fixedText().orElseThrow() + "\n"
                        : "",
                budgets.stream().map(budget -> requireNonNull(budget.spare(0))).toList());
    }

    private List<Input.Test> tests(Scope scope, Recipe recipe, int count) throws DeadEnd {
        List<Input.Test> tests = new ArrayList<>();
        long bytes = 0;
        long ofFillers = 0;
        long largest = 0;
        for (int done = 0; done < count; done++) {
            boolean isFiller = done >= recipe.first().size();
            Recipe.Entry entry = isFiller
                    ? new Recipe.Entry(recipe.rest().get(), null)
                    : recipe.first().get(done);
            Size size = entry.shape().size();
            boolean isTooMuch = size == Size.LARGEST
                    ? done > 2 && bytes > BYTES_OF_LARGEST
                    : isFiller && ofFillers + (size == Size.LARGE ? largest : 0) > BYTES_OF_FILLERS;
            if (isTooMuch && plan.hasSizes()) {
                entry = new Recipe.Entry(entry.shape().with(Size.TINY), null);
            }
            Input.Test test = test(scope, entry, count - done);
            tests.add(test);
            bytes += test.text.length;
            ofFillers += isFiller ? test.text.length : 0;
            largest = Math.max(largest, test.text.length);
            if (bytes > LARGEST_INPUT_BYTES) {
                throw DeadEnd.always(scope.line()
                        .mistake("The tests of one input come to more than " + (LARGEST_INPUT_BYTES >> 20)
                                + " MiB. Allow fewer tests, or smaller ones."));
            }
        }
        return tests;
    }

    private Input.Test test(Scope scope, Recipe.Entry entry, int left) throws DeadEnd {
        for (int tried = 0; ; tried++) {
            int mark = solver.mark();
            try {
                for (Budget budget : budgets) {
                    if (!budget.open(
                            left,
                            tried > TRIES_FOR_A_TEST / 2
                                    ? 1
                                    : portion(entry.shape().size(), budget, left))) {
                        throw DeadEnd.at(budget.level().rule().anchor(), plan.structure());
                    }
                }
                TestWriter writer = new TestWriter(
                        plan,
                        solver,
                        chance,
                        easier(entry.shape(), tried),
                        StrictMath.pow(0.6, Math.max(0, tried - 2)));
                byte[] text = writer.write(scope);
                List<BigDecimal> shares = budgets.stream()
                        .map(budget -> writer.sums().get(budget.level().sum()))
                        .toList();
                if (!endsTheInput(text)) {
                    IntStream.range(0, shares.size())
                            .forEach(i -> budgets.get(i).spend(shares.get(i)));
                    return new Input.Test(text, entry.kind(), shares);
                } else if (tried >= TRIES_FOR_A_TEST) {
                    throw DeadEnd.always(scope.line()
                            .mistake("Every test starts with the line that ends the input. Change that line."));
                }
            } catch (DeadEnd deadEnd) {
                if (deadEnd.isFinal() || tried >= TRIES_FOR_A_TEST || solver.isExhausted()) {
                    throw deadEnd;
                }
            } finally {
                solver.undo(mark);
            }
        }
    }

    /** Whether a reader would take the test's first line for the line that ends the input. */
    private boolean endsTheInput(byte[] test) {
        List<Item> items = plan.structure().root().items();
        if (plan.structure().tests() == null || !(items.get(items.size() - 1) instanceof Item.Row last)) {
            return false;
        }
        byte[] line = (last.fixedText().orElseThrow() + "\n").getBytes(ISO_8859_1);
        return Arrays.equals(line, 0, line.length, test, 0, Math.min(line.length, test.length));
    }

    /** The first of the largest tests takes nearly all of a sum, and a later one half of what is left. */
    private double portion(Size size, Budget budget, int left) {
        if (left == 1 || sharesEvenly) {
            return 1.0 / left;
        } else if (size != Size.LARGEST) {
            return 2.0 / left;
        }
        double spare = requireNonNull(budget.spare(left)).doubleValue();
        return Math.max(budget.isUntouched() ? 1 - RESERVE : 0.5, 1 - 100.0 * left / Math.max(1, spare));
    }

    /** After dead ends, a test gives up its shape bit by bit. The smallest grows, and a large one shrinks by its fullness. */
    private Shape easier(Shape shape, int tried) {
        if (tried < 2) {
            return shape;
        } else if (tried < TRIES_FOR_A_TEST / 2) {
            return (tried > 3 && shape.size() == Size.SMALLEST ? shape.with(Size.TINY) : shape)
                    .with(NumberShape.UNIFORM)
                    .withOnly();
        }
        return Shape.any(chance.among(List.of(Size.SMALLEST, Size.TINY, Size.SMALL)), chance);
    }
}
