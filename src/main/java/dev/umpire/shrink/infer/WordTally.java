package dev.umpire.shrink.infer;

import static java.util.Objects.requireNonNullElse;

import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Gathers what holds for all the words of one field. */
final class WordTally {
    private static final int MOST_WORDS = 40;
    private static final int MOST_CHOICES = 12;
    private static final int LONGEST_WORD = 40;

    /** A word in this many inputs is one of the problem's own, and no input's secret. */
    private static final int INPUTS_FOR_A_COMMON_WORD = 3;

    private static final int MOST_MARKS = 3;

    private final Map<Character, Integer> letters = new TreeMap<>();
    private final Map<Character, Integer> lettersOfInput = new HashMap<>();
    private final Map<String, Integer> inputsByWord = new TreeMap<>();
    private final Set<String> wordsOfInput = new HashSet<>();
    private final Set<String> publicWords = new TreeSet<>();
    private final Set<String> inList = new HashSet<>();
    private final BitSet notLengths = new BitSet();
    private @Nullable Set<Character> marks;
    private int inputs;
    private int count;
    private int shortest = Integer.MAX_VALUE;
    private int longest;
    private boolean distinct = true;
    private boolean hasMoreWords;

    void startList() {
        inList.clear();
    }

    void add(String word, boolean isPublic, List<Integer> earlier, double[] latest) {
        count++;
        shortest = Math.min(shortest, word.length());
        longest = Math.max(longest, word.length());
        word.chars().forEach(letter -> lettersOfInput.merge((char) letter, 1, Integer::sum));
        earlier.stream().filter(field -> latest[field] != word.length()).forEach(notLengths::set);
        distinct = distinct && inList.add(word);
        if (word.length() > LONGEST_WORD || wordsOfInput.size() >= MOST_WORDS) {
            hasMoreWords = true;
        } else if (wordsOfInput.add(word) && isPublic && publicWords.size() < MOST_WORDS) {
            publicWords.add(word);
        }
    }

    void endInput() {
        Set<Character> once = new TreeSet<>(requireNonNullElse(marks, lettersOfInput.keySet()));
        once.removeIf(letter -> lettersOfInput.getOrDefault(letter, 0) != 1);
        marks = once;
        inputs++;
        lettersOfInput.forEach((letter, times) -> letters.merge(letter, times, Integer::sum));
        lettersOfInput.clear();
        wordsOfInput.forEach(word -> inputsByWord.merge(word, 1, Integer::sum));
        wordsOfInput.clear();
    }

    Traits.OfWords traits(List<Integer> earlier) {
        Set<Character> once = marks != null && inputs > 2 && marks.size() <= MOST_MARKS && marks.size() < letters.size()
                ? marks
                : Set.of();
        Set<String> words = new TreeSet<>(publicWords);
        inputsByWord.forEach((word, times) -> {
            if (times >= INPUTS_FOR_A_COMMON_WORD && inputsByWord.size() <= MOST_CHOICES) {
                words.add(word);
            }
        });
        return new Traits.OfWords(
                letters.keySet().stream()
                        .filter(letter -> !once.contains(letter))
                        .sorted(Comparator.comparing(letter -> -letters.getOrDefault(letter, 0)))
                        .map(String::valueOf)
                        .collect(Collectors.joining()),
                once.stream().map(String::valueOf).collect(Collectors.joining()),
                List.copyOf(words),
                !hasMoreWords
                        && !words.isEmpty()
                        && inputsByWord.size() <= MOST_CHOICES
                        && count >= 3 * inputsByWord.size(),
                earlier.stream()
                        .filter(field -> longest > 1 && !notLengths.get(field))
                        .reduce((first, second) -> second)
                        .orElse(-1),
                Math.min(shortest, longest),
                longest,
                distinct && count > inputs);
    }
}
