package dev.umpire.description.generate;

import dev.umpire.description.shape.Shape;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The tests that one input is to have.
 *
 * @param count the number of tests, as far as the rules allow
 * @param first the shapes of the first tests, the most important first
 * @param rest gives the shape of each further test
 * @param keepsOrder whether the tests stay in this order, or are shuffled
 */
record Recipe(int count, List<Entry> first, Supplier<Shape> rest, boolean keepsOrder) {
    /** A test's shape, with its kind as in {@link Input.Test}. */
    record Entry(Shape shape, @Nullable Shape kind) {}

    static Recipe of(int count, List<Shape> first, Supplier<Shape> rest) {
        return new Recipe(
                count, first.stream().map(shape -> new Entry(shape, shape)).toList(), rest, false);
    }
}
