package dev.umpire.counterexample;

import dev.umpire.shrink.infer.Numerals;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** What an input holds beyond the words that every input has: its numbers, and its other characters one by one. */
record Symbols(List<String> all) {
    private static final Pattern PIECE =
            Pattern.compile("-?\\d{1,30}+(?:\\.\\d{1,30}+)?+(?!\\d)|\\p{L}{1,40}+|\\d{1,40}+|\\S");

    /** A shorter word may be in a sample by chance. */
    private static final int SHORTEST_KEYWORD = 3;

    private static final int MOST_TRIVIAL = 6;
    private static final int MOST_TRIVIAL_NUMBERS = 3;

    /** Reads no more than {@code most} of them. */
    static Symbols of(SearchBase base, String input, int most) {
        return new Symbols(piecesOf(input)
                .filter(piece -> !base.keywords.contains(piece))
                .flatMap(piece -> Numerals.isNumber(piece)
                        ? Stream.of(piece)
                        : piece.chars().mapToObj(Character::toString))
                .limit(most)
                .toList());
    }

    private static Stream<String> piecesOf(String input) {
        return PIECE.matcher(input).results().map(MatchResult::group);
    }

    /** The words that these inputs have. */
    static Set<String> keywordsOf(List<String> inputs) {
        return inputs.stream()
                .flatMap(Symbols::piecesOf)
                .filter(piece -> piece.length() >= SHORTEST_KEYWORD && StringUtils.isAlpha(piece))
                .collect(Collectors.toUnmodifiableSet());
    }

    /** Whether the input is what everybody tries first: at most three of -1, 0 and 1, perhaps in brackets. */
    static boolean isTrivial(SearchBase base, String input) {
        List<String> symbols = of(base, input, MOST_TRIVIAL + 1).all;
        return symbols.size() <= MOST_TRIVIAL
                && piecesOf(input).filter(base.keywords::contains).count() <= 2
                && symbols.stream().filter(Numerals::isNumber).count() <= MOST_TRIVIAL_NUMBERS
                && symbols.stream().allMatch(symbol -> symbol.matches("-1|[01()\\[\\],_]"));
    }
}
