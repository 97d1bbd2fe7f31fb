package dev.umpire.shrink.layout;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** An input as numbered tokens. Keywords and line breaks are tokens too. */
public final class ParsedInput {
    /** The number of a token that is no integer of at most 18 digits. */
    public static final long NO_NUMBER = Long.MIN_VALUE;

    /** The fields of tokens that are not values. */
    public static final int KEYWORD = -1;

    public static final int LINE_END = -2;

    private final String text;
    private final Tokens tokens;

    ParsedInput(String text, Tokens tokens) {
        this.text = text;
        this.tokens = tokens;
        tokens.series.sort(Comparator.comparingInt((Series one) -> one.start(0)).thenComparingInt(one -> -one.end()));
    }

    public String text() {
        return text;
    }

    public int size() {
        return tokens.size;
    }

    public String token(int index) {
        return text.substring(tokens.starts[index], tokens.ends[index]);
    }

    public int length(int index) {
        return tokens.ends[index] - tokens.starts[index];
    }

    /** The spaces before a token. */
    public String gapBefore(int index) {
        return text.substring(index == 0 ? 0 : tokens.ends[index - 1], tokens.starts[index]);
    }

    public int field(int index) {
        return tokens.fields[index];
    }

    public long number(int index) {
        return tokens.numbers[index];
    }

    /** The tokens that are values. */
    public IntStream values() {
        return IntStream.range(0, size()).filter(index -> field(index) >= 0);
    }

    /** In the order of the text, outer ones first. */
    public List<Series> series() {
        return Collections.unmodifiableList(tokens.series);
    }

    /** The field's first token in a round. */
    public int tokenOf(Series series, int round, int field) {
        int index = series.start(round);
        while (field(index) != field) {
            index++;
        }
        return index;
    }

    public Optional<Series> firstOf(Element.Repeat repeat) {
        return tokens.series.stream()
                .filter(one -> one.repeat().field() == repeat.field())
                .findFirst();
    }
}
