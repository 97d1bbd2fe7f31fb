package dev.umpire.description.validate;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.description.structure.Bounds;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Reads tokens and the spaces between them, and refuses any but their one spelling. */
final class Scanner {
    private static final int LONG_DIGITS = 18;
    private static final int END = -1;
    private static final int LONGEST_QUOTE = 40;
    private static final Pattern NUMBER = Pattern.compile("-?[0-9]+(\\.[0-9]+)?");

    private final InputStream input;
    private final byte[] buffer = new byte[1 << 16];
    private int position;
    private int limit;
    private byte[] token = new byte[64];
    private int length;
    private long line = 1;
    private boolean lineHasToken;

    Scanner(InputStream input) {
        this.input = input;
    }

    long line() {
        return line;
    }

    Violation violation(String message) {
        return new Violation(line, message);
    }

    private int peek() throws IOException {
        return position < limit || holds(1) ? buffer[position] & 0xFF : END;
    }

    /** Reads on until the buffer has this many bytes, and returns false if the input ends first. */
    private boolean holds(int bytes) throws IOException {
        if (limit - position < bytes) {
            System.arraycopy(buffer, position, buffer, 0, limit - position);
            limit -= position;
            position = 0;
            limit += input.readNBytes(buffer, limit, buffer.length - limit);
        }
        return limit - position >= bytes;
    }

    boolean isAtEnd() throws IOException {
        return peek() == END;
    }

    /** Whether the next line is exactly this text. */
    boolean seesLine(String text) throws IOException {
        byte[] wanted = (text + "\n").getBytes(ISO_8859_1);
        return holds(wanted.length)
                && Arrays.equals(wanted, 0, wanted.length, buffer, position, position + wanted.length);
    }

    /** Reads the next token of this line, with the space before it. {@code what} names it for a message. */
    private void readToken(Supplier<String> what, int longest) throws Violation, IOException {
        if (lineHasToken) {
            if (peek() != ' ') {
                throw missing(what);
            }
            position++;
        }
        lineHasToken = true;
        length = 0;
        for (int next = peek(); next > ' '; next = peek()) {
            if (length == longest) {
                throw violation(what.get() + " has more than " + longest + " characters, which is the limit.");
            }
            if (length == token.length) {
                token = Arrays.copyOf(token, 2 * length);
            }
            token[length++] = (byte) next;
            position++;
        }
        if (length == 0) {
            throw missing(what);
        }
    }

    private Violation missing(Supplier<String> what) throws IOException {
        return violation("expected " + what.get() + ", but found " + nextThing() + ".");
    }

    private String nextThing() throws IOException {
        int next = peek();
        return switch (next) {
            case END -> "the end of the input";
            case '\n' -> "the end of the line";
            case ' ' -> "an extra space";
            case '\t' -> "a tab";
            case '\r' -> "a carriage return";
            default -> {
                holds(LONGEST_QUOTE);
                String ahead = new String(buffer, position, Math.min(LONGEST_QUOTE, limit - position), UTF_8);
                yield next < ' ' ? "a control character" : "'" + StringUtils.substringBefore(ahead, "\n") + "'";
            }
        };
    }

    String word(Supplier<String> what) throws Violation, IOException {
        readToken(what, Bounds.MOST_ITEMS);
        return new String(token, 0, length, ISO_8859_1);
    }

    BigDecimal number(Supplier<String> what, int decimals) throws Violation, IOException {
        readToken(what, Bounds.MOST_DIGITS + Bounds.MOST_DECIMALS + 3);
        int start = token[0] == '-' ? 1 : 0;
        int point = decimals == 0 ? length : length - decimals - 1;
        boolean isWellFormed = point > start
                && (point == length || token[point] == '.')
                && (token[start] != '0' || point == start + 1);
        long units = 0;
        int anyDigit = 0;
        for (int i = start; isWellFormed && i < length; i++) {
            if (i != point) {
                int digit = token[i] - '0';
                isWellFormed = digit >= 0 && digit <= 9;
                units = 10 * units + digit;
                anyDigit |= digit;
            }
        }
        if (!isWellFormed || (start == 1 && anyDigit == 0)) {
            throw malformed(what, decimals);
        }
        return length - start <= LONG_DIGITS
                ? BigDecimal.valueOf(start == 1 ? -units : units, decimals)
                : new BigDecimal(new String(token, 0, length, ISO_8859_1));
    }

    private Violation malformed(Supplier<String> what, int decimals) {
        String text = new String(token, 0, length, UTF_8);
        String kind = decimals == 0 ? "an integer" : "a number with exactly " + decimals + " decimals";
        boolean isOnlyMisspelt = NUMBER.matcher(text).matches()
                && StringUtils.substringAfter(text, ".").length() == decimals;
        return violation(
                what.get() + " must be " + kind + (isOnlyMisspelt ? " with no leading zero, and no sign on zero" : "")
                        + ", but is '" + quote(text) + "'.");
    }

    static String quote(String text) {
        return StringUtils.abbreviate(text, LONGEST_QUOTE);
    }

    void endLine() throws Violation, IOException {
        if (peek() == END) {
            throw violation("the last line must end with a line break.");
        }
        if (peek() != '\n') {
            if (peek() == ' ' && holds(2) && (buffer[position + 1] & 0xFF) > ' ') {
                position++;
            }
            throw violation("expected the end of the line, but found " + nextThing() + ".");
        }
        position++;
        line++;
        lineHasToken = false;
    }

    void endInput() throws Violation, IOException {
        if (!isAtEnd()) {
            throw violation("expected the end of the input, but found "
                    + (peek() == '\n' ? "an empty line" : nextThing()) + ".");
        }
    }
}
