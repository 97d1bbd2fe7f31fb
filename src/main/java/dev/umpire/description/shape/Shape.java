package dev.umpire.description.shape;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** What one test is to look like. */
public record Shape(Size size, NumberShape numbers, GraphShape graph, WordShape words, Set<Option> options) {
    /** Further choices for a test. */
    public enum Option {
        /** Numbers stay near zero, so that they often coincide and a person can work with them. */
        NARROW,
        /** Values are often taken from earlier ones, so that what is searched for is found. */
        ECHO,
        /** A value almost makes up what is searched for. */
        NEAR_MISS,
        /** Each name takes its own shape of numbers, and each count its own size. */
        MIXED
    }

    public static final Shape LARGEST_RANDOM =
            of(Size.LARGEST, NumberShape.UNIFORM, GraphShape.RANDOM, WordShape.UNIFORM);
    public static final Shape LARGEST_EXTREME =
            of(Size.LARGEST, NumberShape.HIGHEST, GraphShape.PATH, WordShape.ONE_LETTER);
    public static final Shape SMALLEST = of(Size.SMALLEST, NumberShape.LOWEST, GraphShape.RANDOM, WordShape.ONE_LETTER);

    /** With the three above, these are in every input that has ten tests. */
    public static final List<Shape> AWKWARD = List.of(
            of(Size.SMALL, NumberShape.EQUAL, GraphShape.STAR, WordShape.PERIODIC),
            of(Size.SMALL, NumberShape.NEGATIVE, GraphShape.DISCONNECTED, WordShape.PALINDROME),
            of(Size.SMALL, NumberShape.UNIFORM, GraphShape.MULTIPLE, WordShape.SKEWED, Option.ECHO),
            of(Size.SMALL, NumberShape.EDGES, GraphShape.CYCLE, WordShape.BALANCED, Option.NEAR_MISS),
            of(Size.MEDIUM, NumberShape.ASCENDING, GraphShape.BIPARTITE, WordShape.MAZE),
            of(Size.MEDIUM, NumberShape.DESCENDING, GraphShape.RANDOM, WordShape.NEAR_PALINDROME),
            of(Size.SMALL, NumberShape.UNIFORM, GraphShape.DENSE, WordShape.TWO_LETTERS, Option.NARROW, Option.ECHO));

    /** Shapes that make a careless program slow, or deep in recursion, only when they are large. */
    public static final List<Shape> SLOW = List.of(
            of(Size.LARGEST, NumberShape.ASCENDING, GraphShape.STAR, WordShape.NEARLY_PERIODIC),
            of(Size.LARGEST, NumberShape.DESCENDING, GraphShape.CATERPILLAR, WordShape.MAZE),
            of(Size.LARGEST, NumberShape.LOWEST, GraphShape.DISCONNECTED, WordShape.PALINDROME),
            of(Size.LARGEST, NumberShape.NEAR_HIGHEST, GraphShape.MULTIPLE, WordShape.BALANCED, Option.ECHO));

    private static Shape of(Size size, NumberShape numbers, GraphShape graph, WordShape words, Option... options) {
        return new Shape(size, numbers, graph, words, Set.of(options));
    }

    /** Any shape of that size. Small tests mostly have small numbers. */
    public static Shape any(Size size, Chance chance) {
        Set<Option> options = EnumSet.noneOf(Option.class);
        if (chance.oneIn(2)) {
            options.add(Option.ECHO);
        }
        if (chance.oneIn(2)) {
            options.add(Option.MIXED);
        }
        if (chance.oneIn(size.compareTo(Size.SMALL) <= 0 ? 2 : 5)) {
            options.add(Option.NARROW);
        }
        return new Shape(
                size,
                anyNumbers(chance),
                chance.oneIn(4) ? GraphShape.MULTIPLE : chance.among(List.of(GraphShape.values())),
                chance.oneIn(4) ? WordShape.SKEWED : chance.among(List.of(WordShape.values())),
                options);
    }

    /** Half the time the numbers are uniform, since most mistakes need no special shape but only enough tests. */
    public static NumberShape anyNumbers(Chance chance) {
        return chance.oneIn(2) ? NumberShape.UNIFORM : chance.among(List.of(NumberShape.values()));
    }

    public boolean has(Option option) {
        return options.contains(option);
    }

    public Shape with(Size other) {
        return new Shape(other, numbers, graph, words, options);
    }

    public Shape with(NumberShape other) {
        return new Shape(size, other, graph, words, options);
    }

    public Shape withOnly(Option... others) {
        return of(size, numbers, graph, words, others);
    }

    public Shape with(Option added) {
        Set<Option> all = EnumSet.of(added);
        all.addAll(options);
        return new Shape(size, numbers, graph, words, all);
    }
}
