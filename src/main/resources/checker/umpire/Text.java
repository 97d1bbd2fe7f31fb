package umpire;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The input, the answer or the output, read as tokens.
 *
 * <p>A read that fails ends the checker. In the output that is a wrong answer, and elsewhere a fault of the problem. The
 * student is never told a bound or a choice, since these may come from the answer.
 */
public final class Text {
    private static final Pattern REAL = Pattern.compile("[+-]?+(\\d++\\.?+\\d*+|\\.\\d++)([eE][+-]?+\\d++)?+");
    private static final int MOST_DIGITS = 10_000;
    private static final int DIGITS_OF_ANY_LONG = 18;
    private static final int QUOTED_BYTES = 40;

    final String name;
    private final byte[] data;

    /** The token that was read last lies from here to {@link #end}. */
    private int start;

    private int end;
    private int line = 1;
    private int tokenOnLine;

    Text(String name, byte[] data) {
        this.name = name;
        this.data = data;
    }

    /** Whether no token follows. */
    public boolean atEnd() {
        int at = end;
        while (at < data.length && isSpace(at)) {
            at++;
        }
        return at == data.length;
    }

    /** Whether no token follows on this line. */
    public boolean atLineEnd() {
        int at = end;
        while (at < data.length && isSpace(at) && data[at] != '\n') {
            at++;
        }
        return at == data.length || data[at] == '\n';
    }

    public int nextInt() {
        return nextInt(Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    public int nextInt(int low, int high) {
        return (int) nextLong(low, high);
    }

    public long nextLong() {
        return nextLong(Long.MIN_VALUE, Long.MAX_VALUE);
    }

    public long nextLong(long low, long high) {
        int digits = advanceToInteger();
        long value = 0;
        if (end - digits > DIGITS_OF_ANY_LONG) {
            BigInteger large = new BigInteger(token());
            if (large.bitLength() >= Long.SIZE) {
                throw outOfRange(low, high);
            }
            value = large.longValue();
        } else {
            for (int at = digits; at < end; at++) {
                value = 10 * value + (data[start] == '-' ? '0' - data[at] : data[at] - '0');
            }
        }
        if (value < low || value > high) {
            throw outOfRange(low, high);
        }
        return value;
    }

    public BigInteger nextBigInteger() {
        advanceToInteger();
        return new BigInteger(token());
    }

    public double nextDouble() {
        return nextDouble(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }

    public double nextDouble(double low, double high) {
        advance("a number");
        String token = token();
        double value = REAL.matcher(token).matches() ? Double.parseDouble(token) : Double.NaN;
        if (!Double.isFinite(value)) {
            throw badToken("This should be a number in decimal notation.", "");
        } else if (value < low || value > high) {
            throw outOfRange(low, high);
        }
        // Boxed, -0.0 would differ from 0.0.
        return value + 0.0;
    }

    /** Any token, or one of the choices. A choice matches in either case, and is returned as you spelt it. */
    public String nextWord(String... choices) {
        advance("a word");
        String token = token();
        for (String choice : choices) {
            if (choice.equalsIgnoreCase(token)) {
                return choice;
            }
        }
        if (choices.length > 0) {
            throw badToken("This is none of the words that may stand here.", ", not " + String.join(" or ", choices));
        }
        return token;
    }

    /** The rest of this line, or else the next line that is not blank, with single spaces between its tokens. */
    public String nextLine() {
        advance("a line");
        StringBuilder words = new StringBuilder(token());
        while (!atLineEnd()) {
            words.append(' ').append(nextWord());
        }
        return words.toString();
    }

    public int[] nextInts(int count) {
        return nextInts(count, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    public int[] nextInts(int count, int low, int high) {
        int[] values = new int[room(count)];
        for (int i = 0; i < values.length; i++) {
            values[i] = nextInt(low, high);
        }
        return values;
    }

    public long[] nextLongs(int count) {
        return nextLongs(count, Long.MIN_VALUE, Long.MAX_VALUE);
    }

    public long[] nextLongs(int count, long low, long high) {
        long[] values = new long[room(count)];
        for (int i = 0; i < values.length; i++) {
            values[i] = nextLong(low, high);
        }
        return values;
    }

    public double[] nextDoubles(int count) {
        return nextDoubles(count, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }

    public double[] nextDoubles(int count, double low, double high) {
        double[] values = new double[room(count)];
        for (int i = 0; i < values.length; i++) {
            values[i] = nextDouble(low, high);
        }
        return values;
    }

    public List<String> nextWords(int count) {
        List<String> words = new ArrayList<>();
        for (int left = room(count); left > 0; left--) {
            words.add(nextWord());
        }
        return words;
    }

    /** Reads the number of tests and counts them from 1. Meanwhile every message names the test. */
    public Iterable<Integer> tests() {
        int count = nextInt(0, Integer.MAX_VALUE);
        return () -> new Iterator<>() {
            private int done;

            @Override
            public boolean hasNext() {
                Judge.test = done < count ? done : 0;
                return done < count;
            }

            @Override
            public Integer next() {
                Judge.test = ++done;
                return done;
            }
        };
    }

    public void require(boolean condition, String message) {
        if (!condition) {
            reject(message);
        }
    }

    /** Ends the checker. The student sees the message, so it should hold no expected value. */
    public void reject(String message) {
        throw Judge.fail(this, place(), message, "");
    }

    void requireEnd() {
        if (!atEnd()) {
            advance("nothing");
            throw badToken("It should have ended before this.", "");
        }
    }

    String place() {
        return end == 0 ? "" : "line " + line;
    }

    /** Cuts a count down to more tokens than can follow, so that reading fails before a junk count exhausts memory. */
    private int room(int count) {
        require(count >= 0, "A count is negative.");
        return Math.min(count, (data.length - end) / 2 + 2);
    }

    private void advance(String kind) {
        if (atEnd()) {
            throw Judge.fail(this, "", "It ends too early: " + kind + " should follow.", "");
        }
        for (start = end; isSpace(start); start++) {
            if (data[start] == '\n') {
                line++;
                tokenOnLine = 0;
            }
        }
        end = start;
        while (end < data.length && !isSpace(end)) {
            end++;
        }
        tokenOnLine++;
    }

    /** Returns where its digits start. */
    private int advanceToInteger() {
        advance("an integer");
        int digits = data[start] == '-' || data[start] == '+' ? start + 1 : start;
        int at = digits;
        while (at < end && data[at] >= '0' && data[at] <= '9') {
            at++;
        }
        if (at < end || at == digits || at - digits > MOST_DIGITS) {
            throw badToken("This should be an integer.", "");
        }
        return digits;
    }

    private boolean isSpace(int at) {
        return data[at] == ' ' || (data[at] >= '\t' && data[at] <= '\r');
    }

    private String token() {
        return new String(data, start, end - start, StandardCharsets.UTF_8);
    }

    private Error outOfRange(Number low, Number high) {
        return badToken("This number is out of range.", ", which is not from " + low + " to " + high);
    }

    private Error badToken(String message, String detail) {
        String found = new String(data, start, Math.min(end - start, QUOTED_BYTES), StandardCharsets.UTF_8);
        return Judge.fail(this, place() + ", token " + tokenOnLine, message, "Found '" + found + "'" + detail + ".");
    }
}
