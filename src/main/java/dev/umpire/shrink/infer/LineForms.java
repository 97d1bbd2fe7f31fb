package dev.umpire.shrink.infer;

import dev.umpire.description.structure.Expr;
import dev.umpire.shrink.layout.Count;
import dev.umpire.shrink.layout.Element;
import dev.umpire.shrink.layout.ParsedInput;
import dev.umpire.shrink.layout.Reader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Proposes layouts for one line, from lines that should all have it. */
final class LineForms {
    /** A line of the data, by its first tokens and the number of all, with the reader that knows the counts before it. */
    record Seen(List<String> tokens, int size, Reader reader) {
        static Seen of(String line, Reader reader) {
            StringTokenizer all = new StringTokenizer(line, " \t\r");
            int size = all.countTokens();
            return new Seen(
                    Stream.generate(all::nextToken)
                            .limit(Math.min(size, MOST_SINGLES))
                            .toList(),
                    size,
                    reader);
        }

        long number(int index) {
            return index < tokens.size()
                    ? Reader.numberIn(tokens.get(index), 0, tokens.get(index).length())
                    : ParsedInput.NO_NUMBER;
        }
    }

    /** The cost of a form that fits any line. */
    static final double ANY_LINE = 6;

    private static final int MOST_SINGLES = 12;
    private static final int MOST_BESIDE_A_LIST = 3;
    private static final int MOST_FORMS = 8;

    /** A number that starts lines of the same length is taken for a keyword only if it has so few values in so many lines. */
    private static final int MOST_NUMBERED_FORMS = 3;

    private static final int LINES_FOR_NUMBERED_FORMS = 30;

    private final List<Seen> lines;
    private final List<Integer> known;
    private final int first;
    private final int fewest;
    private final boolean isEven;

    /** {@code known} are the fields that may be counts, and {@code first} is the first free field. */
    LineForms(List<Seen> lines, List<Integer> known, int first) {
        this.lines = lines;
        this.known = known;
        this.first = first;
        IntSummaryStatistics sizes =
                lines.stream().mapToInt(line -> line.size()).summaryStatistics();
        this.fewest = sizes.getMin();
        this.isEven = sizes.getMin() == sizes.getMax();
    }

    List<Guess> all() {
        if (lines.isEmpty()) {
            return List.of();
        }
        List<Guess> guesses = new ArrayList<>();
        if (isEven) {
            guesses.add(
                    fewest <= MOST_SINGLES
                            ? singles(fewest).ended(2 + fewest / 10.0 + (isMixed() ? 0.5 : 0))
                            : fixedList());
        }
        for (int before = 0; before <= Math.min(fewest, MOST_BESIDE_A_LIST); before++) {
            addLists(before, guesses);
        }
        forms().ifPresent(guesses::add);
        guesses.add(uncounted());
        return guesses;
    }

    /** Whether some lines start with a number and others with a word. */
    private boolean isMixed() {
        return fewest > 0
                && lines.stream()
                                .map(line -> Numerals.isNumber(line.tokens().get(0)))
                                .distinct()
                                .count()
                        > 1;
    }

    private Guess singles(int count) {
        return Guess.empty(first).withValues(count);
    }

    private Guess fixedList() {
        return singles(0).withList(new Count.Computed(Expr.of(fewest)), 1).ended(3);
    }

    /** Adds the forms in which {@code before} single values precede a counted list, which one more may follow. */
    private void addLists(int before, List<Guess> guesses) {
        List<Integer> counts = new ArrayList<>(known);
        IntStream.range(first, first + before).forEach(counts::add);
        for (int field : counts) {
            for (int times = 1; times <= MOST_BESIDE_A_LIST; times++) {
                for (int rest = -1; rest <= 1; rest++) {
                    if (fits(field, times, before + rest) && (times == 1 || rest >= 0)) {
                        // With one value in every line of the data, a list is only a second choice.
                        double cost = (isEven && fewest - before <= 2 ? 2.6 : 1.5) + before / 10.0;
                        guesses.add(singles(before)
                                .withList(new Count.Linear(field, 1, times == 1 ? rest : 0), times)
                                .withValues(times == 1 ? 0 : rest)
                                .ended(cost + Math.abs(rest) * 0.4));
                    }
                }
            }
        }
    }

    private boolean fits(int field, int times, int plus) {
        return lines.stream().allMatch(line -> {
            long count =
                    field >= first ? line.number(field - first) : line.reader().value(field);
            return count >= 0 && count <= Integer.MAX_VALUE && line.size() == times * count + plus;
        });
    }

    private Optional<Guess> forms() {
        Map<String, Set<Integer>> sizes = new TreeMap<>();
        for (Seen line : fewest == 0 ? List.<Seen>of() : lines) {
            sizes.computeIfAbsent(line.tokens().get(0), unused -> new HashSet<>())
                    .add(line.size());
        }
        boolean isPlausible = isEven
                ? fewest > 1 && sizes.size() <= MOST_NUMBERED_FORMS && lines.size() >= LINES_FOR_NUMBERED_FORMS
                : sizes.size() <= MOST_FORMS && lines.size() >= 3 * sizes.size();
        // A line that occurs once in each input has no forms, only few values.
        if (sizes.size() < 2
                || lines.stream().map(Seen::reader).distinct().count() == lines.size()
                || !isPlausible
                || sizes.values().stream().anyMatch(some -> some.size() > 1 || Collections.max(some) > MOST_SINGLES)) {
            return Optional.empty();
        }
        List<List<Element>> forms = new ArrayList<>();
        int next = first;
        for (Map.Entry<String, Set<Integer>> form : sizes.entrySet()) {
            Guess guess = Guess.empty(next)
                    .with(new Element.Keyword(form.getKey()), 0)
                    .withValues(Collections.max(form.getValue()) - 1)
                    .ended(0);
            forms.add(guess.elements());
            next = guess.nextField();
        }
        return Optional.of(new Guess(List.of(new Element.OneOf(forms)), next, 2));
    }

    /** Any line has this form: numbers up to its end, or else text after the numbers that all lines start with. */
    private Guess uncounted() {
        if (lines.stream().flatMap(line -> line.tokens().stream()).allMatch(Numerals::isNumber)) {
            return singles(0).withList(new Count.ToLineEnd(), 1).ended(ANY_LINE);
        }
        int numbers = (int) IntStream.range(0, Math.min(fewest, MOST_BESIDE_A_LIST))
                .takeWhile(index -> lines.stream().allMatch(line -> line.number(index) != ParsedInput.NO_NUMBER))
                .count();
        return singles(numbers).with(new Element.Rest(first + numbers), 1).ended(ANY_LINE);
    }
}
