package dev.umpire.description.generate;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.description.draw.Budget;
import dev.umpire.description.draw.DeadEnd;
import dev.umpire.description.draw.Plan;
import dev.umpire.description.shape.Chance;
import dev.umpire.description.solve.Feasibility;
import dev.umpire.description.solve.Network;
import dev.umpire.description.solve.Solver;
import dev.umpire.description.solve.Subtotal;
import dev.umpire.description.structure.Bounds;
import dev.umpire.description.structure.InvalidDescription;
import dev.umpire.description.structure.Scope;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.concurrent.locks.Lock;
import org.jspecify.annotations.Nullable;

/** Generates the inputs of one description. Any number of threads may share it. */
public final class InputGenerator {
    private static final int USUAL_TESTS = 1000;
    private static final int FEWEST_USUAL_TESTS = 10;

    /** A sum should leave each test of a graded input this many times its least. */
    private static final int ROOM_FOR_A_TEST = 200;

    private final Plan plan;
    private final Recipes recipes;
    private final Weight weight;

    private InputGenerator(Network network) {
        this.plan = new Plan(network);
        this.weight = Weight.of(network);
        Scope tests = network.structure().tests();
        Solver solver = new Solver(network);
        solver.start();
        int most = tests == null ? 1 : countOf(solver.range(tests.count()).high());
        int usual = Math.min(most, USUAL_TESTS);
        boolean hasSums = false;
        boolean isTight = false;
        for (Subtotal level : tests == null ? List.<Subtotal>of() : network.subtotalsOf(tests)) {
            Budget budget = new Budget(level, solver);
            BigDecimal ceiling = budget.spare(0);
            if (ceiling != null) {
                hasSums = true;
                BigDecimal largest =
                        requireNonNullElse(solver.range(level.shareSlot()).high(), ceiling);
                isTight |= largest.add(largest).compareTo(ceiling) > 0;
                BigDecimal each = budget.least().max(BigDecimal.ONE).multiply(BigDecimal.valueOf(ROOM_FOR_A_TEST));
                usual = Math.min(
                        usual, Math.max(FEWEST_USUAL_TESTS, countOf(ceiling.divide(each, 0, RoundingMode.FLOOR))));
            }
        }
        this.recipes = new Recipes(most, usual, hasSums, isTight, plan.hasSizes());
    }

    private static int countOf(@Nullable BigDecimal number) {
        BigDecimal most = BigDecimal.valueOf(Bounds.MOST_ITEMS);
        return requireNonNullElse(number, most).min(most).max(BigDecimal.ONE).intValue();
    }

    /** Fails unless every value has bounds, and a small input can be found. */
    public static InputGenerator of(Network network) throws InvalidDescription {
        Feasibility.requireBounds(network);
        InputGenerator generator = new InputGenerator(network);
        generator.generate(Purpose.DRILL, 0, 0);
        return generator;
    }

    /** The most tests that one input can hold. */
    public int mostTests() {
        return recipes.mostTests();
    }

    /** How many inputs there are for {@link Purpose#SECRET}. */
    public int secretCount() {
        return recipes.secretCount();
    }

    /** {@code number} counts the secret cases, the drills or the samples from 0, and means nothing for other purposes. */
    public Input generate(Purpose purpose, int number, long seed) throws InvalidDescription {
        Chance chance = new Chance(seed);
        Lock lock = lockFor(purpose);
        lock.lock();
        try {
            return make(recipes.of(purpose, number, chance), chance);
        } finally {
            lock.unlock();
        }
    }

    /** The lock that is held while an input is generated. A caller who keeps inputs for longer holds it meanwhile. */
    public Lock lockFor(Purpose purpose) {
        return weight.lockFor(purpose);
    }

    private Input make(Recipe recipe, Chance chance) throws InvalidDescription {
        // The solver may not see how much of a sum the smallest test needs, and then the largest leaves too little.
        for (int tried = 0; ; tried++) {
            try {
                return new InputMaker(plan, chance, tried > 0).make(recipe);
            } catch (DeadEnd deadEnd) {
                if (deadEnd.isFinal() || tried > 0 || !recipes.hasSums()) {
                    throw deadEnd.reason();
                }
            }
        }
    }

    /**
     * A generator whose one test has this size, whatever the limits are.
     *
     * @param name of the variable that is the size; null for the largest count
     */
    public InputGenerator enlargedTo(long size, @Nullable String name) throws InvalidDescription {
        return new InputGenerator(new Network(new Enlargement(plan, name).to(size)));
    }
}
