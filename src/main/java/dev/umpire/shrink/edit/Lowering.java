package dev.umpire.shrink.edit;

import dev.umpire.shrink.infer.InputModel;
import dev.umpire.shrink.infer.Numerals;
import dev.umpire.shrink.infer.Traits;
import dev.umpire.shrink.layout.ParsedInput;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Proposes the same input with simpler values. */
public record Lowering(InputModel model, ParsedInput input) {
    /** Edits of many values at once, the boldest first. Each is a guess that only their order matters, or only their size. */
    public List<Supplier<String>> wholesale() {
        List<Integer> numbers = input.values()
                .filter(token -> model.isFreeNumber(input, token) && model.indexOf(input.field(token)) == null)
                .boxed()
                .toList();
        Collection<List<Integer>> byField = numbers.stream()
                .collect(Collectors.groupingBy(input::field, TreeMap::new, Collectors.toList()))
                .values();
        List<Supplier<String>> edits = new ArrayList<>();
        edits.add(() -> ranked(numbers));
        for (List<Integer> tokens : byField) {
            if (tokens.size() > 1) {
                edits.add(() -> mapped(tokens, value -> simplest(tokens.get(0))));
                edits.add(() -> mapped(tokens, value -> BigDecimal.valueOf(value.signum())));
                edits.add(() -> ranked(tokens));
            }
        }
        int digits = numbers.stream()
                .mapToInt(
                        token -> valueOf(token).toBigInteger().abs().toString().length())
                .max()
                .orElse(0);
        for (int cut = digits - 1; cut > 0; cut /= 2) {
            int places = cut;
            edits.add(() -> mapped(numbers, value -> value.movePointLeft(places).setScale(0, RoundingMode.UP)));
        }
        edits.add(() -> mapped(numbers, value -> value.divide(BigDecimal.valueOf(2), 0, RoundingMode.UP)));
        edits.add(() -> mapped(numbers, Ladder::floor));
        edits.add(this::renamedWords);
        edits.add(this::renamedLetters);
        return edits;
    }

    private BigDecimal valueOf(int token) {
        return new BigDecimal(input.token(token));
    }

    private Traits.OfNumbers traitsOf(int token) {
        return (Traits.OfNumbers) model.traits().get(input.field(token));
    }

    private BigDecimal simplest(int token) {
        return traitsOf(token).low().compareTo(BigDecimal.ONE) >= 0 ? BigDecimal.ONE : BigDecimal.ZERO;
    }

    public String mapped(List<Integer> tokens, UnaryOperator<BigDecimal> change) {
        Edit edit = new Edit(input);
        tokens.forEach(token -> edit.set(
                token,
                Numerals.write(change.apply(valueOf(token)), traitsOf(token).fewestDecimals())));
        return edit.text();
    }

    private String ranked(List<Integer> tokens) {
        return mapped(tokens, rankAmong(tokens.stream().map(this::valueOf)));
    }

    /** Gives each of these numbers its rank, so that they keep their order and their signs. */
    static UnaryOperator<BigDecimal> rankAmong(Stream<BigDecimal> numbers) {
        List<BigDecimal> sorted = List.copyOf(
                Stream.concat(Stream.of(BigDecimal.ZERO), numbers).collect(Collectors.toCollection(TreeSet::new)));
        int zero = Collections.binarySearch(sorted, BigDecimal.ZERO);
        return value -> BigDecimal.valueOf((long) Collections.binarySearch(sorted, value) - zero);
    }

    /** The tokens whose numbers may be lowered together: those with the same value, and then each alone. */
    public List<List<Integer>> groups() {
        List<Integer> numbers = input.values()
                .filter(token -> model.isFreeNumber(input, token))
                .boxed()
                .toList();
        Stream<List<Integer>> equal = numbers.stream()
                .filter(token -> model.indexOf(input.field(token)) == null)
                .collect(Collectors.groupingBy(input::token, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .filter(tokens -> tokens.size() > 1);
        return Stream.concat(equal, numbers.stream().map(List::of)).toList();
    }

    /** The plain numbers of the token's sign that are simpler than its own, the simplest first. */
    public List<BigDecimal> rungsFor(int token) {
        BigDecimal value = valueOf(token);
        Stream<BigDecimal> lower = Ladder.below(value).stream()
                .filter(rung -> rung.compareTo(simplest(token)) >= 0)
                .map(rung -> Ladder.signed(rung, value));
        return Stream.concat(lower, Stream.of(Ladder.floor(value)).filter(near -> near.compareTo(value) != 0))
                .distinct()
                .toList();
    }

    /** Further tries for a number that could not be lowered: its opposite, or the next rung up. */
    public List<BigDecimal> othersFor(int token) {
        BigDecimal value = valueOf(token);
        return Stream.concat(
                        value.signum() < 0 ? Stream.of(value.negate()) : Stream.empty(),
                        Ladder.isPlain(value) ? Stream.empty() : Stream.of(Ladder.ceiling(value)))
                .toList();
    }

    private List<Integer> words() {
        return input.values()
                .filter(token ->
                        model.traits().get(input.field(token)) instanceof Traits.OfWords word && !word.isChoice())
                .boxed()
                .toList();
    }

    /** The letters that could stand in for this one, the simplest first. A mark has none. */
    private String kinOf(int token, char letter) {
        String letters = ((Traits.OfWords) model.traits().get(input.field(token))).letters();
        IntStream kin = letters.chars().filter(other -> kindOf((char) other) == kindOf(letter));
        return letters.indexOf(letter) < 0
                ? ""
                : (kindOf(letter) == 0 ? kin : kin.sorted())
                        .mapToObj(Character::toString)
                        .collect(Collectors.joining());
    }

    public static int kindOf(char letter) {
        return Character.isLetterOrDigit(letter) ? Character.getType(letter) : 0;
    }

    /** Gives each word that is made of letters a name of one letter. */
    private String renamedWords() {
        Map<String, String> names = new HashMap<>();
        Edit edit = new Edit(input);
        for (int token : words()) {
            String word = input.token(token);
            String prefix = word.replaceFirst("(?s)\\p{L}.*", "");
            String name = word.substring(prefix.length());
            String kin = StringUtils.isAlpha(name) ? kinOf(token, name.charAt(0)) : "";
            if (names.containsKey(name) || names.size() < kin.length()) {
                edit.set(
                        token,
                        prefix + names.computeIfAbsent(name, unused -> String.valueOf(kin.charAt(names.size()))));
            }
        }
        return edit.text();
    }

    /** Equal letters stay equal, and different ones stay different. */
    private String renamedLetters() {
        Map<Character, Character> names = new HashMap<>();
        Edit edit = new Edit(input);
        for (int token : words()) {
            StringBuilder renamed = new StringBuilder();
            for (char letter : input.token(token).toCharArray()) {
                if (!names.containsKey(letter)) {
                    String kin = kindOf(letter) == 0 ? "" : kinOf(token, letter);
                    names.put(letter, (char) kin.chars()
                            .filter(free -> !names.containsValue((char) free))
                            .findFirst()
                            .orElse(letter));
                }
                renamed.append(names.get(letter));
            }
            edit.set(token, renamed.toString());
        }
        return edit.text();
    }

    /** The tokens that are words, with the place of each of their letters. */
    public List<int[]> letters() {
        return words().stream()
                .flatMap(token -> IntStream.range(0, input.length(token)).mapToObj(place -> new int[] {token, place}))
                .toList();
    }

    /** The input with one of the two simplest letters in this place. */
    public List<String> withSimplerLetter(int token, int place) {
        String word = input.token(token);
        String kin = kinOf(token, word.charAt(place));
        return kin.chars()
                .limit(Math.max(0, Math.min(2, kin.indexOf(word.charAt(place)))))
                .mapToObj(letter -> new Edit(input)
                        .set(token, word.substring(0, place) + (char) letter + word.substring(place + 1))
                        .text())
                .toList();
    }

    /** How far the values are from the simplest. Every edit here lowers it, or else is not worth a run. */
    public double weight() {
        double weight = 0;
        for (int token : input.values().toArray()) {
            String text = input.token(token);
            if (model.isWord(input, token)) {
                weight += text.length() > 1000
                        ? 0
                        : text.chars()
                                        .map(letter ->
                                                kinOf(token, (char) letter).indexOf(letter))
                                        .sum()
                                / 10.0;
            } else if (Numerals.isNumber(text)) {
                BigDecimal value = new BigDecimal(text);
                weight += Math.log1p(Math.abs(value.doubleValue()))
                        + (value.signum() < 0 ? 0.01 : 0)
                        + Math.max(0, value.stripTrailingZeros().scale())
                        + (Ladder.isPlain(value) ? 0 : 2);
            }
        }
        return weight;
    }
}
