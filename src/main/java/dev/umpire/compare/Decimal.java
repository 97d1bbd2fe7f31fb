package dev.umpire.compare;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.math.BigDecimal;
import java.math.BigInteger;

/**
 * Reads one token as a number of the package format's grammar, from pieces, in constant memory. Java's own parsers
 * will not do: they also take {@code NaN}, {@code 0.5d} and hexadecimal.
 */
final class Decimal {
    /** The least number of 18 digits. One more digit might not fit in a long. */
    static final long FULL = 100_000_000_000_000_000L;

    /** A number below this has no more than 18 digits with eight more. */
    private static final long ROOM_FOR_EIGHT = 10_000_000_000L;

    static final long[] SCALES = {1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000};

    /** With the 18 leading digits, a hundred digits are significant. */
    private static final int FURTHER_DIGITS = 82;

    /** Past ten to this power, or its inverse, a token counts as text. */
    private static final long LARGEST_POWER = 100_000_000;

    private static final long EXPONENT_CEILING = Long.MAX_VALUE / 100;
    private static final int LARGEST_ROUGH_POWER = 200;
    private static final double[] POWERS_OF_TEN = new double[2 * LARGEST_ROUGH_POWER + 1];

    static {
        for (int i = 0; i < POWERS_OF_TEN.length; i++) {
            POWERS_OF_TEN[i] = Math.pow(10, i - LARGEST_ROUGH_POWER);
        }
    }

    private enum State {
        START,
        WHOLE,
        FRACTION,
        EXPONENT_START,
        EXPONENT_SIGN,
        EXPONENT,
        NOT_A_NUMBER
    }

    // The value is the digits of leading and then further[0..count), times ten to the power().
    private long leading;
    private final byte[] further = new byte[FURTHER_DIGITS];
    private int count;
    private long shift;
    private long exponent;
    private boolean negative;
    private boolean negativeExponent;
    private boolean sawDigit;
    private State state = State.START;

    void reset() {
        count = 0;
        leading = 0;
        shift = 0;
        exponent = 0;
        negative = false;
        negativeExponent = false;
        sawDigit = false;
        state = State.START;
    }

    /** Reads until whitespace, {@code to} or the first byte that no number could have there, and says how far. */
    int feed(byte[] bytes, int from, int to) {
        int at = from;
        if (state == State.START && at < to) {
            negative = bytes[at] == '-';
            at += isSign(bytes[at]) ? 1 : 0;
            state = State.WHOLE;
        }
        if (state == State.WHOLE) {
            at = addDigits(bytes, at, to);
            if (at < to && bytes[at] == '.') {
                at++;
                state = State.FRACTION;
            }
        }
        if (state == State.FRACTION) {
            int first = at;
            at = addDigits(bytes, at, to);
            shift -= at - first;
        }
        while (at < to && state != State.NOT_A_NUMBER && !TokenReader.isWhitespace(bytes[at])) {
            state = addToExponent(bytes[at++]);
        }
        return at;
    }

    /** Takes a run of digits, and gives its end. */
    private int addDigits(byte[] bytes, int from, int to) {
        long value = leading;
        int at = from;
        if (at + Long.BYTES <= to && value < ROOM_FOR_EIGHT) {
            long eight = EightBytes.at(bytes, at);
            int digits = EightBytes.countDigits(eight);
            if (digits > 0) {
                value = value * SCALES[digits] + EightBytes.value(eight, digits);
                at += digits;
            }
        }
        for (; at < to && isDigit(bytes[at]); at++) {
            if (value < FULL) {
                value = value * 10 + (bytes[at] - '0');
            } else if (count < FURTHER_DIGITS) {
                further[count++] = bytes[at];
            } else {
                shift++;
            }
        }
        leading = value;
        sawDigit |= at > from;
        return at;
    }

    /** Takes a byte that follows the digits, and gives the state after it. */
    private State addToExponent(byte next) {
        if (state == State.WHOLE || state == State.FRACTION) {
            return next == 'e' || next == 'E' ? State.EXPONENT_START : State.NOT_A_NUMBER;
        }
        if (state == State.EXPONENT_START && isSign(next)) {
            negativeExponent = next == '-';
            return State.EXPONENT_SIGN;
        }
        if (!isDigit(next)) {
            return State.NOT_A_NUMBER;
        }
        exponent = Math.min(exponent * 10 + (next - '0'), EXPONENT_CEILING);
        return State.EXPONENT;
    }

    static boolean isDigit(byte value) {
        return value >= '0' && value <= '9';
    }

    private static boolean isSign(byte value) {
        return value == '-' || value == '+';
    }

    boolean isNumber() {
        boolean complete = state == State.WHOLE || state == State.FRACTION || state == State.EXPONENT;
        return complete && sawDigit && (leading == 0 || Math.abs(power()) <= LARGEST_POWER);
    }

    private long power() {
        return shift + (negativeExponent ? -exponent : exponent);
    }

    /** The value to about 15 digits, or NaN when it is very large or very small. */
    double approximate() {
        long power = power() + count;
        if (Math.abs(power) > LARGEST_ROUGH_POWER) {
            return Double.NaN;
        }
        double size = (double) leading * powerOfTen((int) power);
        return negative ? -size : size;
    }

    static double powerOfTen(int power) {
        return POWERS_OF_TEN[power + LARGEST_ROUGH_POWER];
    }

    BigDecimal exact() {
        if (leading == 0) {
            return BigDecimal.ZERO;
        }
        BigInteger digits = new BigInteger(Long.toString(leading).concat(new String(further, 0, count, US_ASCII)));
        BigDecimal size = new BigDecimal(digits, (int) -power());
        return negative ? size.negate() : size;
    }
}
