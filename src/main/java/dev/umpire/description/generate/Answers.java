package dev.umpire.description.generate;

import dev.umpire.description.shape.Chance;
import dev.umpire.description.shape.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** An input with the reference's answer to each of its tests. It makes the answers more varied by swapping tests. */
public record Answers(Input input, List<String> byTest) {
    private static final int FEWEST_TESTS = 3;

    /** The share of the tests that one answer may have. */
    private static final double TOLERATED = 0.7;

    /** The share down to which swapping brings it. */
    private static final double WANTED = 0.6;

    private static final double NEARLY_ALL = 0.95;

    private static final Pattern LABEL = Pattern.compile("(?i)^(?:case|test|scenario)\\D{0,3}\\d+:?");
    private static final Pattern WORD = Pattern.compile("\\p{L}\\D{0,19}");
    private static final Pattern PLAIN = Pattern.compile("\\D{1,20}|-?[01]");

    /** Empty unless each test's answer starts with a word such as YES, or all have the same number of lines. */
    public static Optional<Answers> of(Input input, List<String> labelled) {
        List<String> lines = labelled.stream()
                .map(line -> LABEL.matcher(line).replaceFirst("").strip())
                .toList();
        int count = input.testCount();
        int[] words = IntStream.range(0, lines.size())
                .filter(line -> WORD.matcher(lines.get(line)).matches())
                .toArray();
        if (words.length == count && count > 0 && words[0] == 0) {
            return Optional.of(
                    new Answers(input, Arrays.stream(words).mapToObj(lines::get).toList()));
        }
        if (count == 0 || lines.isEmpty() || lines.size() % count != 0) {
            return Optional.empty();
        }
        int each = lines.size() / count;
        return Optional.of(new Answers(
                input,
                IntStream.range(0, count)
                        .mapToObj(test -> String.join("\n", lines.subList(test * each, (test + 1) * each)))
                        .toList()));
    }

    /** The line that nearly all lines of an answer are, if many inputs might share it: a short word, 0, 1 or -1. */
    public static Optional<String> plainIn(List<String> lines) {
        return Optional.of(lines)
                .filter(some -> !some.isEmpty())
                .map(Answers::commonestOf)
                .filter(line -> PLAIN.matcher(line.strip()).matches()
                        && Collections.frequency(lines, line) >= NEARLY_ALL * lines.size());
    }

    /** Whether there are several tests, and nearly all have the same answer. */
    public boolean isLopsided() {
        return byTest.size() >= FEWEST_TESTS
                && Collections.frequency(byTest, commonestOf(byTest)) > TOLERATED * byTest.size();
    }

    private static String commonestOf(List<String> answers) {
        Map<String, Long> counts =
                answers.stream().collect(Collectors.groupingBy(answer -> answer, TreeMap::new, Collectors.counting()));
        return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    /** Swaps tests that have the commonest answer for spare tests that have another. The input keeps all of its shapes. */
    public Answers improvedBy(Answers spare) {
        String commonest = commonestOf(byTest);
        Input result = input;
        List<String> answers = new ArrayList<>(byTest);
        int surplus = Collections.frequency(byTest, commonest) - (int) (WANTED * byTest.size());
        for (int offered = 0; offered < spare.byTest.size() && surplus > 0; offered++) {
            Input.Test test = spare.input.tests().get(offered);
            int place = spare.byTest.get(offered).equals(commonest) ? -1 : placeFor(test, result, answers, commonest);
            if (place >= 0) {
                List<Input.Test> tests = new ArrayList<>(result.tests());
                tests.set(place, test);
                Optional<Input> swapped = result.withTests(tests);
                if (swapped.isPresent()) {
                    result = swapped.get();
                    answers.set(place, spare.byTest.get(offered));
                    surplus--;
                }
            }
        }
        return new Answers(result, answers);
    }

    private static int placeFor(Input.Test offered, Input input, List<String> answers, String commonest) {
        // Starting from the front would put all the rare answers first.
        int start = new Chance(Arrays.hashCode(offered.text)).below(answers.size());
        for (int step = 0; step < answers.size(); step++) {
            int place = (start + step) % answers.size();
            Shape kind = input.tests().get(place).kind;
            if (answers.get(place).equals(commonest) && (kind == null || kind.equals(offered.kind))) {
                return place;
            }
        }
        return -1;
    }
}
