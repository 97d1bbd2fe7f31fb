package dev.umpire.shrink.edit;

import dev.umpire.shrink.infer.InputModel;
import dev.umpire.shrink.layout.ParsedInput;
import dev.umpire.shrink.layout.Series;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One way to make an input smaller that keeps its shape, such as a path or a sorted list.
 *
 * @param field that is scaled
 * @param name says which that is, by the description's name or else in words
 * @param isLength whether lists are shortened, and not numbers lowered
 * @param size the input's own
 * @param at gives the input at a smaller size
 */
public record Scaling(int field, String name, boolean isLength, long size, LongFunction<String> at) {
    /** Anything shorter is no size, but a detail such as the length of a name. */
    private static final int SHORTEST = 7;

    private static final List<String> PLACES = List.of("first", "second", "third", "fourth", "fifth", "sixth");
    private static final int MANY_TESTS = 2000;
    private static final int MOST_NUMBERS = 3;

    /** The likeliest first. {@code tests} is the axis of independent tests, if there is one. */
    public static List<Scaling> allOf(InputModel model, ParsedInput input, @Nullable Series tests) {
        List<Axis> axes = Axis.allOf(model, input);
        Optional<Axis> ofTests = axes.stream()
                .filter(axis -> tests != null && axis.counts(tests))
                .findFirst();
        List<Axis> inner = axes.stream()
                .filter(axis -> axis.holdsSomething() && !ofTests.equals(Optional.of(axis)))
                .toList();
        List<Scaling> ways = new ArrayList<>();
        ofAxes(model, input, inner).ifPresent(ways::add);
        Optional<Scaling> byTests = ofAxes(model, input, ofTests.stream().toList());
        byTests.filter(way -> way.size() > MANY_TESTS).ifPresent(ways::add);
        input
                .values()
                .filter(token -> model.isFreeNumber(input, token) && input.number(token) != ParsedInput.NO_NUMBER)
                .boxed()
                .collect(Collectors.groupingBy(input::field, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(tokens -> ofNumbers(model, input, tokens))
                .filter(way -> way.size() >= SHORTEST)
                .limit(MOST_NUMBERS)
                .forEach(ways::add);
        byTests.filter(way -> way.size() <= MANY_TESTS).ifPresent(ways::add);
        return ways;
    }

    /** A single number near the start is named by its place. */
    private static String nameOf(InputModel model, ParsedInput input, int field, String otherwise) {
        int[] tokens = input.values()
                .filter(token -> input.field(token) == field)
                .limit(2)
                .toArray();
        long place = tokens.length == 1 && !model.isWord(input, tokens[0])
                ? input.values().takeWhile(token -> token < tokens[0]).count()
                : PLACES.size();
        String name = model.layout().names().get(field);
        return !name.isEmpty()
                ? name
                : place < PLACES.size() ? "the " + PLACES.get((int) place) + " value of the input" : otherwise;
    }

    private static Scaling ofNumbers(InputModel model, ParsedInput input, List<Integer> tokens) {
        int field = input.field(tokens.get(0));
        long size = tokens.stream().mapToLong(input::number).max().orElseThrow();
        List<Integer> all = input.values()
                .filter(token -> input.field(token) == field
                        || (model.isFreeNumber(input, token)
                                && Optional.ofNullable(model.indexOf(input.field(token)))
                                        .filter(index -> index.field() == field)
                                        .isPresent()))
                .boxed()
                .toList();
        return new Scaling(
                field,
                nameOf(model, input, field, "the largest value in a list"),
                false,
                size,
                smaller -> new Lowering(model, input)
                        .mapped(
                                all,
                                value -> value.multiply(BigDecimal.valueOf(smaller))
                                        .divide(BigDecimal.valueOf(size), 0, RoundingMode.UP)));
    }

    private static Map<Integer, Integer> longestByField(ParsedInput input, List<Axis> axes) {
        return axes.stream()
                .collect(Collectors.toMap(axis -> axis.field(input), Axis::length, Math::max, TreeMap::new));
    }

    private static Optional<Scaling> ofAxes(InputModel model, ParsedInput input, List<Axis> axes) {
        Map<Integer, Integer> longest = longestByField(input, axes);
        int most = longest.values().stream().max(Comparator.naturalOrder()).orElse(0);
        longest.values().removeIf(length -> length < Math.max(SHORTEST, most / 100));
        // The first size that is near the largest is usually the one that a statement calls n.
        return longest.entrySet().stream()
                .filter(field -> field.getValue() >= most / 10)
                .findFirst()
                .map(lead -> new Scaling(
                        lead.getKey(),
                        nameOf(model, input, lead.getKey(), "the length of the longest list or word"),
                        true,
                        lead.getValue(),
                        smaller -> {
                            double share = (double) smaller / lead.getValue();
                            String fewerVertices = scaled(model, input, longest, share, true);
                            return model.read(fewerVertices)
                                    .map(half -> scaled(model, half, longest, share, false))
                                    .orElse(fewerVertices);
                        }));
    }

    /** Axes whose places have names go first, because removing vertices removes edges too. */
    private static String scaled(
            InputModel model, ParsedInput input, Map<Integer, Integer> before, double share, boolean named) {
        List<Axis> axes = Axis.allOf(model, input);
        Map<Integer, Integer> now = longestByField(input, axes);
        Removal removal = new Removal(model, input, axes);
        for (Axis axis : axes) {
            int field = axis.field(input);
            if (before.containsKey(field) && axis.indexes.isEmpty() != named && axis.length > 2) {
                int left = (int) Math.max(
                        2,
                        Math.round(axis.length * share * before.getOrDefault(field, 0) / now.getOrDefault(field, 1)));
                boolean isGraph =
                        model.edges().values().stream().anyMatch(edges -> edges.simple() || edges.connected());
                if (left < axis.length) {
                    removal.remove(
                            axis, placesFor(axis, left), isGraph ? Removal.Mending.CONTRACT : Removal.Mending.SHIFT);
                }
            }
        }
        return removal.text();
    }

    /** Named places go evenly, so that ranges keep their share. Otherwise the start and the last place stay. */
    private static BitSet placesFor(Axis axis, int left) {
        BitSet places = new BitSet();
        if (axis.indexes.isEmpty()) {
            places.set(left - 1, axis.length - 1);
        } else {
            places.set(0, axis.length);
            IntStream.range(0, left)
                    .forEach(kept -> places.clear((int) ((long) kept * (axis.length - 1) / (left - 1))));
        }
        return places;
    }
}
