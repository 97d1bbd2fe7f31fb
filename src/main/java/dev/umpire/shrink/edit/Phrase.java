package dev.umpire.shrink.edit;

import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * A text that has a structure of its own, such as a sentence or {@code [(1, 2), (3, 4)]}. Its items are the brackets with
 * their contents, and whatever stands between spaces, commas and brackets.
 */
public record Phrase(String text) {
    /** An item, from its first character to after its last. */
    private record Item(int start, int end) {}

    private static final int LONGEST = 600;
    private static final Pattern STRUCTURE = Pattern.compile("\\w.*[ ,:;(\\[]|[(\\[].*\\w");
    private static final Pattern PIECE = Pattern.compile("[(\\[{]|[)\\]}]|[^\\s,()\\[\\]{}]+");
    private static final Pattern SEPARATOR = Pattern.compile("[ ,]*");
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,18}");

    /** Empty for a plain word, a row of a grid, or a text that is too long to edit item by item. */
    public static Optional<Phrase> of(String text) {
        return Optional.of(new Phrase(text))
                .filter(phrase ->
                        text.length() <= LONGEST && STRUCTURE.matcher(text).find());
    }

    /** The longest first. */
    private List<Item> items() {
        List<Item> items = new ArrayList<>();
        Deque<Integer> open = new ArrayDeque<>();
        PIECE.matcher(text).results().forEach(piece -> {
            if ("([{".contains(piece.group())) {
                open.push(piece.start());
            } else if (!")]}".contains(piece.group())) {
                items.add(new Item(piece.start(), piece.end()));
            } else if (!open.isEmpty()) {
                items.add(new Item(open.pop(), piece.end()));
            }
        });
        items.sort(Comparator.comparingInt(item -> item.start() - item.end()));
        return items;
    }

    private int afterSeparator(Item item) {
        Matcher separator = SEPARATOR.matcher(text).region(item.end(), text.length());
        return separator.lookingAt() ? separator.end() : item.end();
    }

    private String beforeSeparator(Item item) {
        return StringUtils.stripEnd(text.substring(0, item.start()), " ,");
    }

    /** The text with one bracket emptied, or without one item that has a neighbour. */
    public List<String> shorter() {
        List<String> texts = new ArrayList<>();
        for (Item item : items()) {
            if ("([{".indexOf(text.charAt(item.start())) >= 0 && item.end() - item.start() > 2) {
                texts.add(text.substring(0, item.start() + 1) + text.substring(item.end() - 1));
            }
            if (afterSeparator(item) > item.end()) {
                texts.add(text.substring(0, item.start()) + text.substring(afterSeparator(item)));
            } else if (beforeSeparator(item).length() < item.start()) {
                texts.add(beforeSeparator(item) + text.substring(item.end()));
            }
        }
        return texts;
    }

    /** The text with one item twice, where that item has a neighbour. */
    public List<String> longer() {
        return items().stream()
                .filter(item -> afterSeparator(item) > item.end())
                .map(item -> text.substring(0, afterSeparator(item)) + text.substring(item.start()))
                .toList();
    }

    public List<Long> numbers() {
        return NUMBER.matcher(text)
                .results()
                .map(number -> Long.valueOf(number.group()))
                .toList();
    }

    /** The text with the number in this place, from 0, replaced. */
    public String withNumber(int place, long number) {
        MatchResult found =
                NUMBER.matcher(text).results().skip(place).findFirst().orElseThrow();
        return text.substring(0, found.start()) + number + text.substring(found.end());
    }

    /** The text with its numbers ranked, and then with each of them alone made plainer. */
    public List<String> lower() {
        List<Long> numbers = numbers();
        UnaryOperator<BigDecimal> rank = Lowering.rankAmong(numbers.stream().map(BigDecimal::valueOf));
        List<String> texts = new ArrayList<>(List.of(NUMBER.matcher(text)
                .replaceAll(number -> rank.apply(new BigDecimal(number.group())).toPlainString())));
        for (int place = 0; place < numbers.size(); place++) {
            for (long plain : List.of(
                    0L, 1L, Ladder.floor(BigDecimal.valueOf(numbers.get(place))).longValue())) {
                texts.add(withNumber(place, plain));
            }
        }
        return texts;
    }
}
