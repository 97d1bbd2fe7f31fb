package dev.umpire.shrink.layout;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A position in a text, with the latest value of each field. */
public final class Reader {
    private static final int LONG_DIGITS = 18;
    private static final int MOST_TOKENS = 1 << 21;

    private final String text;
    private final int lastInk;
    private final long[] values;
    private final int[] latest;
    private final @Nullable Tokens tokens;
    private int position;

    /** Makes a reader that keeps no tokens. */
    public Reader(String text, int fields) {
        this(text, fields, null);
    }

    Reader(String text, int fields, @Nullable Tokens tokens) {
        this.text = text;
        this.values = new long[fields];
        this.latest = new int[fields];
        this.tokens = tokens;
        Arrays.fill(values, ParsedInput.NO_NUMBER);
        Arrays.fill(latest, -1);
        int end = text.length();
        while (end > 0 && (isSpace(text.charAt(end - 1)) || text.charAt(end - 1) == '\n')) {
            end--;
        }
        this.lastInk = end;
    }

    /** A reader that has also read these elements, or none if they do not fit. */
    public Optional<Reader> after(List<Element> elements) {
        return Optional.of(copy()).filter(next -> next.read(elements));
    }

    private Reader copy() {
        Reader copy = new Reader(text, values.length);
        System.arraycopy(values, 0, copy.values, 0, values.length);
        copy.position = position;
        return copy;
    }

    /** The text of each round of a repeat that starts here, until one cannot be read. */
    Stream<String> roundsOf(Element.Repeat repeat) {
        Reader reader = copy();
        long written = valueOf(repeat.count());
        return LongStream.rangeClosed(1, written >= 0 ? written : text.length())
                .mapToObj(round -> {
                    int from = reader.position;
                    reader.values[repeat.field()] = round;
                    boolean isRead = (written >= 0 || reader.goesOn(repeat.count())) && reader.read(repeat.body());
                    return isRead ? text.substring(from, reader.position) : "";
                })
                .takeWhile(round -> !round.isEmpty());
    }

    public long value(int field) {
        return values[field];
    }

    public long valueOf(Count count) {
        return count.valueFor(values);
    }

    public boolean isAtEnd() {
        return position >= lastInk;
    }

    public double shareLeft() {
        return 1 - (double) position / Math.max(1, text.length());
    }

    public boolean hasLines(long count) {
        int from = position;
        long found = 0;
        for (; found < count && from < text.length(); found++) {
            from = endOfLine(from) + 1;
        }
        return found >= count;
    }

    /** The next lines, as far as there are any. */
    public List<String> lines(long most) {
        List<String> lines = new ArrayList<>();
        for (int from = position; from < text.length() && lines.size() < most; ) {
            int end = endOfLine(from);
            lines.add(text.substring(from, end));
            from = end + 1;
        }
        return lines;
    }

    public String lastLine() {
        return text.substring(text.lastIndexOf('\n', lastInk - 1) + 1, lastInk);
    }

    private int endOfLine(int from) {
        int end = text.indexOf('\n', from);
        return end < 0 ? text.length() : end;
    }

    boolean read(List<Element> elements) {
        for (int i = 0; i < elements.size(); i++) {
            if (!read(elements.get(i))) {
                return false;
            }
        }
        return true;
    }

    private boolean read(Element element) {
        if (element instanceof Element.Repeat repeat) {
            return repeat(repeat);
        }
        int start = nextInk();
        int end = endOfToken(start);
        if (element instanceof Element.Value value) {
            return end > start && take(start, end, value.field());
        } else if (element instanceof Element.Rest rest) {
            boolean startsLine = position == 0 || text.charAt(position - 1) == '\n';
            return position < text.length() && take(startsLine ? position : start, endOfLine(start), rest.field());
        } else if (element instanceof Element.Keyword keyword) {
            return keyword.word().equals(text.substring(start, end)) && take(start, end, ParsedInput.KEYWORD);
        } else if (element instanceof Element.OneOf choice) {
            Element keyword = new Element.Keyword(text.substring(start, end));
            return choice.forms().stream()
                    .filter(form -> form.get(0).equals(keyword))
                    .findFirst()
                    .filter(this::read)
                    .isPresent();
        }
        return end == start && take(start, Math.min(text.length(), start + 1), ParsedInput.LINE_END);
    }

    private int nextInk() {
        int index = position;
        while (index < text.length() && isSpace(text.charAt(index))) {
            index++;
        }
        return index;
    }

    private int endOfToken(int start) {
        int index = start;
        while (index < text.length() && !isSpace(text.charAt(index)) && text.charAt(index) != '\n') {
            index++;
        }
        return index;
    }

    private static boolean isSpace(char letter) {
        return letter == ' ' || letter == '\t' || letter == '\r';
    }

    private boolean take(int start, int end, int field) {
        long number = field < 0 ? ParsedInput.NO_NUMBER : numberIn(text, start, end);
        if (field >= 0) {
            values[field] = number;
            latest[field] = tokens == null ? -1 : tokens.size;
        }
        if (tokens != null) {
            tokens.add(start, end, field, number);
        }
        position = end;
        return tokens == null || tokens.size < MOST_TOKENS;
    }

    /** Gives {@link ParsedInput#NO_NUMBER} unless the stretch is an integer that fits. */
    public static long numberIn(String text, int start, int end) {
        int first = start < end && text.charAt(start) == '-' ? start + 1 : start;
        if (first == end || end - first > LONG_DIGITS) {
            return ParsedInput.NO_NUMBER;
        }
        long number = 0;
        for (int i = first; i < end; i++) {
            int digit = text.charAt(i) - '0';
            if (digit < 0 || digit > 9) {
                return ParsedInput.NO_NUMBER;
            }
            number = 10 * number + digit;
        }
        return first == start ? number : -number;
    }

    private boolean repeat(Element.Repeat repeat) {
        Count count = repeat.count();
        boolean isWritten = count instanceof Count.Linear || count instanceof Count.Computed;
        long rounds = count.valueFor(values);
        if (isWritten && (rounds < 0 || rounds > text.length() - position + 1)) {
            return false;
        }
        List<Integer> countTokens = tokens == null
                ? List.of()
                : count.fields().stream()
                        .map(field -> latest[field])
                        .filter(token -> token >= 0)
                        .toList();
        long[] before = count instanceof Count.Computed && !countTokens.isEmpty() ? values.clone() : new long[0];
        IntStream.Builder bounds = IntStream.builder();
        for (int round = 1; isWritten ? round <= rounds : goesOn(count); round++) {
            if (tokens != null) {
                bounds.add(tokens.size);
            }
            values[repeat.field()] = round;
            int from = position;
            // Only an empty last line may be missing at the end of the text.
            if (!read(repeat.body())
                    || (position == from && round != rounds && position == text.length())
                    || (!isWritten && position == from)) {
                return false;
            }
        }
        if (tokens != null) {
            tokens.series.add(new Series(repeat, bounds.add(tokens.size).build().toArray(), countTokens, before));
        }
        return true;
    }

    private boolean goesOn(Count count) {
        int start = nextInk();
        if (count instanceof Count.ToEnd toEnd) {
            return !isAtEnd()
                    && !(lastInk - start == toEnd.lastLine().length() && text.startsWith(toEnd.lastLine(), start));
        }
        return endOfToken(start) > start;
    }
}
