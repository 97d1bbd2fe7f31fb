package dev.umpire.shrink.infer;

import dev.umpire.shrink.layout.Layout;
import dev.umpire.shrink.layout.ParsedInput;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What is known or guessed about a problem's inputs.
 *
 * @param traits by field
 * @param counts the fields that give the length of a list or of a word
 * @param edges by the field of their repeat
 */
public record InputModel(Layout layout, List<Traits> traits, Set<Integer> counts, Map<Integer, Edges> edges) {
    /** The search for a layout reads its inputs many times, so it gets few large ones. */
    private static final int SEARCHED_BYTES = 50_000;

    private static final int MOST_SEARCHED = 24;
    private static final int MOST_SEARCHES = 4;

    public static InputModel of(Layout layout, List<Example> examples) {
        return new Learning(layout, examples).model();
    }

    /** Infers the layout too. An input that the first layout cannot read joins those that it is sought in. */
    public static InputModel inferred(List<Example> examples) {
        List<String> all = examples.stream()
                .map(Example::text)
                .distinct()
                .sorted(Comparator.comparingInt(String::length))
                .toList();
        List<String> searched = spreadOver(all);
        List<Layout> layouts = List.of(Layout.LINES);
        for (int search = 0; search < MOST_SEARCHES && !searched.isEmpty(); search++) {
            List<Layout> found = LayoutSearch.of(searched);
            if (found.isEmpty()) {
                break;
            }
            layouts = found;
            Optional<String> unread = all.stream()
                    .filter(text -> found.get(0).read(text).isEmpty())
                    .findFirst();
            if (unread.isEmpty()) {
                break;
            }
            searched.add(unread.get());
        }
        List<Example> few =
                searched.stream().map(text -> new Example(text, false)).toList();
        return of(
                layouts.size() == 1
                        ? layouts.get(0)
                        : layouts.stream()
                                .limit(MOST_SEARCHES)
                                .map(layout -> of(layout, few))
                                .max(Comparator.comparingLong(InputModel::richness))
                                .orElseThrow()
                                .layout(),
                examples);
    }

    private static List<String> spreadOver(List<String> bySize) {
        List<String> chosen = new ArrayList<>();
        int small = (int) bySize.stream()
                .filter(text -> text.length() <= SEARCHED_BYTES / 10)
                .count();
        int step = Math.max(1, (small + MOST_SEARCHED - 1) / MOST_SEARCHED);
        long bytes = 0;
        for (int i = 0; i < bySize.size(); i += i < small ? step : 1) {
            bytes += bySize.get(i).length();
            if (!chosen.isEmpty() && (bytes > SEARCHED_BYTES || chosen.size() > MOST_SEARCHED)) {
                break;
            }
            chosen.add(bySize.get(i));
        }
        return chosen;
    }

    /** Of two layouts that fit, the one under which more holds is likelier. */
    private long richness() {
        return edges.values().stream()
                        .mapToLong(graph -> (graph.connected() ? 2 : 0) + (graph.simple() ? 2 : 0))
                        .sum()
                + IntStream.range(0, traits.size())
                        .filter(field -> indexOf(field) != null || counts.contains(field))
                        .count();
    }

    public Optional<ParsedInput> read(String text) {
        return layout.read(text);
    }

    public Traits.@Nullable Index indexOf(int field) {
        return traits.get(field) instanceof Traits.OfNumbers numbers ? numbers.index() : null;
    }

    /** Whether the token is a number that can change without any other. */
    public boolean isFreeNumber(ParsedInput input, int token) {
        int field = input.field(token);
        return field >= 0
                && traits.get(field) instanceof Traits.OfNumbers
                && !counts.contains(field)
                && Numerals.isNumber(input.token(token));
    }

    /** Whether each number is within the range that its field was seen to have. */
    public boolean isInRange(ParsedInput input) {
        return input.values().allMatch(token -> {
            if (!(traits.get(input.field(token)) instanceof Traits.OfNumbers seen)
                    || !Numerals.isNumber(input.token(token))) {
                return true;
            }
            BigDecimal number = new BigDecimal(input.token(token));
            return number.compareTo(seen.low()) >= 0 && number.compareTo(seen.high()) <= 0;
        });
    }

    public boolean isWord(ParsedInput input, int token) {
        return input.field(token) >= 0 && traits.get(input.field(token)) instanceof Traits.OfWords;
    }

    /** Counts the numbers and the letters of the words. */
    public long sizeOf(ParsedInput input) {
        return input.values()
                .mapToLong(token -> isWord(input, token) ? input.length(token) : 1)
                .sum();
    }
}
