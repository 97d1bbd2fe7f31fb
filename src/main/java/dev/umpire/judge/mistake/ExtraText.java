package dev.umpire.judge.mistake;

import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Recognises the right values amid prompts, labels and debug lines.
 *
 * <p>A value is a number, or a word that the answer has. A line with nothing else must go on with the answer exactly, unless it only echoes tokens of the input. A
 * line with other text may also be passed over, or have values before those that count, as in {@code Case 3: 17}. Which
 * of these holds is often clear only later, so several readings are followed at once.
 */
final class ExtraText {
    private static final Pattern PIECE = Pattern.compile("[^\\s:=,;<>()\\[\\]{}\"'#?!]+");
    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d.*");
    /** These two limits keep the running time linear. */
    private static final int MOST_READINGS = 32;

    private static final int MOST_LEADING_VALUES = 16;

    private final List<String> answer;
    private final Set<String> vocabulary;
    private final Set<String> input;
    private final BiPredicate<String, String> same;

    /** {@code same} takes an expected token and a found one. */
    ExtraText(List<String> answer, List<String> input, BiPredicate<String, String> same) {
        this.input = new HashSet<>(input);
        this.answer = answer;
        this.vocabulary = answer.stream().map(ExtraText::folded).collect(Collectors.toSet());
        this.same = same;
    }

    private static String folded(String word) {
        return word.toLowerCase(Locale.ROOT);
    }

    boolean surroundsTheAnswer(String output) {
        // Each reading is the number of the answer's tokens that it has found.
        NavigableSet<Integer> readings = new TreeSet<>(Set.of(0));
        boolean anyText = Words.of(output).size() > answer.size();
        for (Iterator<String> lines = output.lines().iterator(); lines.hasNext() && !readings.isEmpty(); ) {
            List<String> tokens = Words.of(lines.next());
            List<String> values = tokens.stream().flatMap(this::valuesIn).toList();
            boolean hasText = !values.equals(tokens);
            anyText |= hasText;
            readings = after(readings, values, hasText, input.containsAll(tokens));
        }
        return anyText && !answer.isEmpty() && readings.contains(answer.size());
    }

    private Stream<String> valuesIn(String token) {
        if (vocabulary.contains(folded(token))) {
            return Stream.of(token);
        }
        return PIECE.matcher(token)
                .results()
                .map(piece -> StringUtils.stripEnd(piece.group(), "."))
                .filter(piece -> NUMBER.matcher(piece).matches() || vocabulary.contains(folded(piece)));
    }

    private NavigableSet<Integer> after(Set<Integer> readings, List<String> values, boolean hasText, boolean echoes) {
        NavigableSet<Integer> next = new TreeSet<>(hasText || echoes ? readings : Set.of());
        for (int found : readings) {
            for (int leading = 0; leading <= (hasText ? Math.min(values.size(), MOST_LEADING_VALUES) : 0); leading++) {
                if (goesOn(found, values.subList(leading, values.size()))) {
                    next.add(found + values.size() - leading);
                }
            }
        }
        while (next.size() > MOST_READINGS) {
            next.pollFirst();
        }
        return next;
    }

    private boolean goesOn(int found, List<String> values) {
        return found + values.size() <= answer.size()
                && IntStream.range(0, values.size()).allMatch(i -> same.test(answer.get(found + i), values.get(i)));
    }
}
