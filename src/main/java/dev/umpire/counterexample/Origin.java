package dev.umpire.counterexample;

import dev.umpire.judge.Bytes;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.shrink.edit.Ladder;
import dev.umpire.shrink.infer.Numerals;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The secret case or open input that an input was cut from, or may resemble, and how much of it may be shown. */
final class Origin {
    /** The most counterexamples that one case ever gives, to all students together. */
    private static final int MOST_SHOWN = 10;

    private static final int LONGEST = 256;

    /** No word may share a run of this many letters with the case, unless the run has so few different ones. */
    private static final int RUN = 5;

    private static final int PLAIN_LETTERS = 3;
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\d]+");

    /** A longer case counts as having this many symbols. Half of them is the most that ten counterexamples can hold. */
    private static final int AMPLE = 2 * MOST_SHOWN * LONGEST;

    final String digest;

    /** The inputs that have been cut from it so far. */
    final List<String> shown;

    private final SearchBase base;
    private final String text;
    private final List<String> symbols;
    private final long[] tests;

    /** How many symbols may still be shown, and how many of the case's own have been, also in pieces of cases like it. */
    private final long room;

    private final long spent;

    Origin(SearchBase base, TestCase failed, Disclosure disclosure) throws IOException {
        this.base = base;
        this.text = Bytes.of(failed.input()).text();
        this.digest = Bytes.of(failed.input()).digest();
        this.symbols = symbolsOf(text);
        this.tests = base.digests
                .of(text)
                .mapToLong(TestDigests.Digest::exact)
                .sorted()
                .toArray();
        this.shown = disclosure.shownFrom(digest);
        List<List<String>> earlier = shown.stream().map(this::symbolsOf).toList();
        this.room = symbols.size() - earlier.stream().mapToLong(List::size).sum();
        Set<String> fromOthers = new HashSet<>();
        for (TestCase other : Twin.secretCasesLike(base, failed)) {
            fromOthers.addAll(disclosure.shownFrom(Bytes.of(other.input()).digest()));
        }
        shown.forEach(fromOthers::remove);
        this.spent = Stream.concat(earlier.stream(), fromOthers.stream().map(this::symbolsOf))
                .mapToLong(this::sharedWith)
                .sum();
    }

    private List<String> symbolsOf(String input) {
        return Symbols.of(base, input, AMPLE).all();
    }

    /** Whether any input from this case could still be shown. */
    boolean hasRoom() {
        return shown.size() < MOST_SHOWN && room > 0 && spent <= symbols.size() / 2;
    }

    boolean allows(String input) {
        List<String> own = symbolsOf(input);
        return shown.contains(input)
                || (hasRoom() && own.size() <= Math.min(room, LONGEST) && flawsOf(input, own) == 0);
    }

    /** How far a short input is from being allowed. */
    long flawsOf(String input) {
        return flawsOf(input, symbolsOf(input));
    }

    private long flawsOf(String input, List<String> own) {
        // A number up to the input's own length may be a count, which the cutting has set.
        long odd = own.stream()
                        .filter(Numerals::isNumber)
                        .map(BigDecimal::new)
                        .filter(number -> !Ladder.isPlain(number)
                                && !(number.scale() == 0
                                        && number.signum() > 0
                                        && number.compareTo(BigDecimal.valueOf(own.size())) <= 0))
                        .count()
                + WORD.matcher(input)
                        .results()
                        .filter(word -> isCopied(word.group()))
                        .count();
        long copied = base.digests
                .of(input)
                .filter(test ->
                        Arrays.binarySearch(tests, test.exact()) >= 0 && !base.publicTests.contains(test.exact()))
                .count();
        return odd + copied + Math.max(0, spent + sharedWith(own) - symbols.size() / 2);
    }

    private boolean isCopied(String word) {
        return !Numerals.isNumber(word)
                && IntStream.rangeClosed(0, word.length() - RUN)
                        .mapToObj(from -> word.substring(from, from + RUN))
                        .anyMatch(run -> run.chars().distinct().count() > PLAIN_LETTERS
                                && text.contains(run)
                                && base.publicInputs.stream().noneMatch(input -> input.contains(run)));
    }

    /** The length of the longest sequence of symbols that both have in this order. */
    private long sharedWith(List<String> own) {
        if (symbols.size() == AMPLE) {
            return own.size();
        }
        int[] longest = new int[own.size() + 1];
        for (String symbol : symbols) {
            for (int i = 1, diagonal = 0; i <= own.size(); i++) {
                int above = longest[i];
                longest[i] = symbol.equals(own.get(i - 1)) ? diagonal + 1 : Math.max(above, longest[i - 1]);
                diagonal = above;
            }
        }
        return longest[own.size()];
    }
}
