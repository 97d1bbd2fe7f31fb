package dev.umpire.description.generate;

import dev.umpire.description.shape.Chance;
import dev.umpire.description.shape.NumberShape;
import dev.umpire.description.shape.Shape;
import dev.umpire.description.shape.Size;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the tests of an input by its purpose.
 *
 * @param mostTests that one input can hold
 * @param usualTests the number that leaves each test room to be of some size
 * @param hasSums whether there is a sum over all tests
 * @param isTight whether a sum leaves room for only one of the largest
 * @param hasSizes whether a test has anything but single numbers
 */
record Recipes(int mostTests, int usualTests, boolean hasSums, boolean isTight, boolean hasSizes) {
    static final int MOST_TESTS = 200_000;

    Recipe of(Purpose purpose, int number, Chance chance) {
        return switch (purpose) {
            case GRADED -> mostTests == 1 ? single(oneLarge(chance), chance) : graded(chance.oneIn(2), chance);
            case SPARE -> spare(chance);
            case SECRET -> secret(chance).get(number).get();
            case DRILL -> drill(number, chance);
            case SAMPLE -> sample(chance);
            case GROWTH -> single(Shape.LARGEST_RANDOM, chance);
        };
    }

    int secretCount() {
        return secret(new Chance(0)).size();
    }

    private static Recipe single(Shape shape, Chance chance) {
        return Recipe.of(1, List.of(shape), () -> Shape.any(Size.TINY, chance));
    }

    /** Where there is room for only one of the two largest tests, {@code extremeFirst} decides which. Its numbers are
     * then high, for large sums, but not all the same. */
    private Recipe graded(boolean extremeFirst, Chance chance) {
        List<Shape> largest = new ArrayList<>(List.of(Shape.LARGEST_RANDOM, Shape.LARGEST_EXTREME));
        if (extremeFirst) {
            Collections.reverse(largest);
        }
        if (isTight) {
            largest.set(0, largest.get(0).with(extremeFirst ? NumberShape.NEAR_HIGHEST : NumberShape.UPPER_HALF));
            largest.set(1, largest.get(1).with(NumberShape.HIGHEST));
        }
        List<Shape> awkward = new ArrayList<>(Shape.AWKWARD);
        if (usualTests < 3 + awkward.size()) {
            chance.shuffle(awkward);
        }
        List<Shape> all = new ArrayList<>(List.of(largest.get(0), Shape.SMALLEST, largest.get(1)));
        all.addAll(awkward);
        // Two extreme tests are the same for everybody, so an input of two needs a random one.
        if (usualTests == 2) {
            all.set(0, Shape.LARGEST_RANDOM);
        }
        return new Recipe(
                usualTests,
                all.stream()
                        .map(shape -> new Recipe.Entry(shape, kindOf(shape)))
                        .toList(),
                () -> Shape.any(
                        chance.among(List.of(Size.TINY, Size.TINY, Size.SMALL, Size.SMALL, Size.MEDIUM, Size.LARGE)),
                        chance),
                false);
    }

    /** A small test of uniform numbers shows no shape that a graded input promises, unless it is a graph's. */
    private static @Nullable Shape kindOf(Shape shape) {
        return shape.has(Shape.Option.NARROW) ? null : shape;
    }

    /** Every student's one test is large, so that none has an easier task, and has enough chance in it to be their own. */
    private Shape oneLarge(Chance chance) {
        Shape shape =
                chance.among(Stream.of(List.of(Shape.LARGEST_RANDOM, Shape.LARGEST_EXTREME), Shape.AWKWARD, Shape.SLOW)
                        .flatMap(List::stream)
                        .toList());
        if (!hasSizes) {
            return Shape.LARGEST_RANDOM.with(chance.oneIn(4) ? NumberShape.NEAR_HIGHEST : NumberShape.UNIFORM);
        }
        return switch (shape.numbers()) {
            case HIGHEST -> shape.with(NumberShape.NEAR_HIGHEST).with(Size.LARGE);
            case LOWEST -> shape.with(NumberShape.FEW).with(Size.LARGE);
            default -> shape.with(shape.equals(Shape.LARGEST_RANDOM) ? Size.LARGEST : Size.LARGE);
        };
    }

    /** Small numbers and echoes make a rare answer likelier, and leave a shape what it is. */
    private Recipe spare(Chance chance) {
        List<Recipe.Entry> first = new ArrayList<>();
        for (Shape shape : Shape.AWKWARD) {
            Shape likelier = shape.with(chance.among(List.of(Size.TINY, Size.SMALL, Size.SMALL)));
            likelier = shape.numbers() == NumberShape.EDGES || chance.oneIn(4)
                    ? likelier
                    : likelier.with(Shape.Option.NARROW);
            first.add(new Recipe.Entry(likelier, kindOf(shape)));
        }
        chance.shuffle(first);
        return new Recipe(usualTests, first, () -> small(chance), true);
    }

    private static Shape small(Chance chance) {
        return Shape.any(chance.oneIn(2) ? Size.TINY : Size.SMALL, chance);
    }

    private List<Supplier<Recipe>> secret(Chance chance) {
        List<Supplier<Recipe>> cases = new ArrayList<>(List.of(() -> single(Shape.SMALLEST, chance)));
        List<Shape> largest = new ArrayList<>(List.of(Shape.LARGEST_RANDOM, Shape.LARGEST_EXTREME));
        largest.addAll(Shape.SLOW);
        if (usualTests < 3 + Shape.AWKWARD.size()) {
            for (int from = 0; from < Shape.AWKWARD.size(); from += usualTests) {
                List<Shape> some = Shape.AWKWARD.subList(from, Shape.AWKWARD.size());
                cases.add(() -> Recipe.of(usualTests, some, () -> small(chance)));
            }
        }
        cases.add(() -> Recipe.of(usualTests, List.of(), () -> small(chance)));
        if (mostTests > 1) {
            cases.add(() -> graded(false, chance));
            cases.add(() -> graded(true, chance));
        }
        if (hasSums || mostTests < largest.size()) {
            largest.forEach(shape -> cases.add(() -> single(shape, chance)));
        }
        if (!hasSums && mostTests > 1) {
            cases.add(() -> Recipe.of(
                    usualTests, largest, () -> Shape.any(Size.LARGEST, chance).withOnly()));
        }
        if (mostTests > usualTests) {
            cases.add(() -> Recipe.of(
                    Math.min(mostTests, MOST_TESTS),
                    List.of(),
                    () -> Shape.any(hasSizes ? Size.TINY : Size.LARGE, chance)));
        }
        return cases;
    }

    /** A few drills have numbers of any size, and a few have two tests, which shows state that is left over from the first. */
    private Recipe drill(int number, Chance chance) {
        if (number == 0) {
            return single(Shape.SMALLEST, chance);
        }
        Supplier<Shape> tiny = () -> {
            Shape shape = Shape.any(Size.TINY, chance);
            return number % 8 == 7
                    ? shape.with(chance.among(List.of(NumberShape.HIGHEST, NumberShape.EDGES, NumberShape.EXTREMES)))
                            .withOnly()
                    : shape.with(Shape.Option.NARROW);
        };
        return Recipe.of(number % 5 == 4 ? 2 : 1, List.of(), tiny);
    }

    private Recipe sample(Chance chance) {
        Supplier<Shape> ordinary = () -> Shape.LARGEST_RANDOM
                .with(Size.TINY)
                .withOnly(
                        chance.oneIn(2)
                                ? new Shape.Option[] {Shape.Option.NARROW}
                                : new Shape.Option[] {Shape.Option.NARROW, Shape.Option.ECHO});
        return new Recipe(3, List.of(), ordinary, true);
    }
}
