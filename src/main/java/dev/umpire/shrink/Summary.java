package dev.umpire.shrink;

import dev.umpire.shrink.infer.Edges;
import dev.umpire.shrink.infer.InputModel;
import dev.umpire.shrink.infer.Traits;
import dev.umpire.shrink.layout.Element;
import dev.umpire.shrink.layout.ParsedInput;
import dev.umpire.shrink.layout.Series;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Says in a few words what is in a small input, such as "a single negative number". */
public final class Summary {
    private static final List<String> NUMBERS =
            List.of("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine");
    private static final BigDecimal LARGE = BigDecimal.valueOf(10_000);

    private static final int LONGEST_QUOTED = 12;

    private Summary() {}

    /** {@code tests} is the repeat of independent tests, if there is one. */
    public static String of(InputModel model, String text, Element.@Nullable Repeat tests) {
        return model.read(text)
                .map(input -> {
                    int rounds = tests == null
                            ? 1
                            : input.firstOf(tests).map(Series::rounds).orElse(1);
                    return rounds > 1
                            ? counted(rounds, "test")
                            : graphIn(model, input).orElseGet(() -> valuesIn(model, input));
                })
                .orElseGet(() -> "an input of " + counted(text.lines().count(), "line"));
    }

    private static String counted(long count, String thing) {
        return (count < NUMBERS.size() ? NUMBERS.get((int) count) : Long.toString(count)) + " " + thing
                + (count == 1 ? "" : "s");
    }

    /** Two places in a list look like an edge, so only pairs whose places are nothing else are called a graph. */
    private static Optional<String> graphIn(InputModel model, ParsedInput input) {
        for (Series series : input.series()) {
            Edges edges = model.edges().get(series.repeat().field());
            if (edges != null
                    && (edges.connected()
                            || input.series().stream()
                                    .noneMatch(list -> list.repeat()
                                            .count()
                                            .fields()
                                            .contains(edges.vertices().field())))) {
                long vertices = edges.countAt(input, series);
                return Optional.of("a graph of " + counted(vertices, "vertex").replace("vertexs", "vertices") + " and "
                        + counted(series.rounds(), "edge"));
            }
        }
        return Optional.empty();
    }

    private static String valuesIn(InputModel model, ParsedInput input) {
        List<BigDecimal> numbers = input.values()
                .filter(token -> model.isFreeNumber(input, token))
                .mapToObj(token -> new BigDecimal(input.token(token)).stripTrailingZeros())
                .toList();
        List<String> words = input.values()
                .filter(token ->
                        model.traits().get(input.field(token)) instanceof Traits.OfWords word && !word.isChoice())
                .mapToObj(input::token)
                .toList();
        if (input.series().stream().anyMatch(series -> series.rounds() == 0)) {
            return "an empty list";
        } else if (words.isEmpty()) {
            return numbers.isEmpty()
                    ? "an input of " + counted(input.text().lines().count(), "line")
                    : numbers(numbers);
        }
        boolean isGrid = input.values()
                        .anyMatch(token -> model.traits().get(input.field(token)) instanceof Traits.OfWords word
                                && word.length() >= 0)
                && words.size() > 1
                && words.stream().map(String::length).distinct().count() == 1;
        String ofWords =
                isGrid ? "a grid of " + words.size() + " by " + words.get(0).length() : words(words);
        return numbers.isEmpty() ? ofWords : ofWords + " and " + numbers(numbers);
    }

    private static String words(List<String> words) {
        if (words.size() <= 2 && words.stream().allMatch(word -> word.length() <= LONGEST_QUOTED)) {
            return words.stream().map(word -> '"' + word + '"').collect(Collectors.joining(" and "));
        }
        return words.size() == 1
                ? "a text of " + counted(words.get(0).length(), "character")
                : counted(words.size(), "word");
    }

    private static String numbers(List<BigDecimal> numbers) {
        boolean isSingle = numbers.size() == 1;
        if (numbers.stream().allMatch(number -> number.signum() == 0)) {
            return isSingle ? "a single zero" : counted(numbers.size(), "zero");
        }
        long distinct = numbers.stream().distinct().count();
        String thing = (distinct == 1 && !isSingle ? "equal " : "")
                + (numbers.stream().allMatch(number -> number.abs().compareTo(LARGE) >= 0) ? "large " : "")
                + (numbers.stream().allMatch(number -> number.signum() < 0) ? "negative " : "")
                + "number";
        return isSingle
                ? "a single " + thing
                : counted(numbers.size(), thing)
                        + (distinct > 1 && distinct < numbers.size() && numbers.size() <= 4 ? ", some equal" : "");
    }
}
