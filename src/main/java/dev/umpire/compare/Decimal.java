package dev.umpire.compare;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.math.BigDecimal;
import java.math.BigInteger;

/**
 * Reads one token as a number of the package format's grammar, from pieces, in constant memory. Java's own parsers
 * will not do: they also take {@code NaN}, {@code 0.5d} and hexadecimal.
 */
final class Decimal {
    private static final int KEPT_DIGITS = 100;
    private static final int DIGITS_IN_A_LONG = 18;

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

    // The value is digits[0..count) times ten to the power(); leading holds the first of those digits.
    private final byte[] digits = new byte[KEPT_DIGITS];
    private int count;
    private long leading;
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

    void feed(byte[] bytes, int from, int to) {
        for (int i = from; i < to && state != State.NOT_A_NUMBER; i++) {
            byte next = bytes[i];
            if (next < '0' || next > '9') {
                state = afterSymbol(next);
            } else if (state == State.START || state == State.WHOLE) {
                state = State.WHOLE;
                addDigit(next);
            } else if (state == State.FRACTION) {
                shift--;
                addDigit(next);
            } else {
                state = State.EXPONENT;
                exponent = Math.min(exponent * 10 + (next - '0'), EXPONENT_CEILING);
            }
        }
    }

    private void addDigit(byte digit) {
        sawDigit = true;
        if (count == KEPT_DIGITS) {
            shift++;
        } else if (count > 0 || digit != '0') {
            if (count < DIGITS_IN_A_LONG) {
                leading = leading * 10 + (digit - '0');
            }
            digits[count++] = digit;
        }
    }

    private State afterSymbol(byte symbol) {
        boolean sign = symbol == '+' || symbol == '-';
        if (sign && state == State.START) {
            negative = symbol == '-';
            return State.WHOLE;
        }
        if (sign && state == State.EXPONENT_START) {
            negativeExponent = symbol == '-';
            return State.EXPONENT_SIGN;
        }
        if (symbol == '.' && (state == State.START || state == State.WHOLE)) {
            return State.FRACTION;
        }
        if ((symbol == 'e' || symbol == 'E') && (state == State.WHOLE || state == State.FRACTION)) {
            return State.EXPONENT_START;
        }
        return State.NOT_A_NUMBER;
    }

    boolean isNumber() {
        boolean complete = state == State.WHOLE || state == State.FRACTION || state == State.EXPONENT;
        return complete && sawDigit && (count == 0 || Math.abs(power()) <= LARGEST_POWER);
    }

    private long power() {
        return shift + (negativeExponent ? -exponent : exponent);
    }

    /** The value to about 15 digits, or NaN when it is very large or very small. */
    double approximate() {
        long power = power() + Math.max(0, count - DIGITS_IN_A_LONG);
        if (Math.abs(power) > LARGEST_ROUGH_POWER) {
            return Double.NaN;
        }
        double size = (double) leading * POWERS_OF_TEN[(int) power + LARGEST_ROUGH_POWER];
        return negative ? -size : size;
    }

    BigDecimal exact() {
        if (count == 0) {
            return BigDecimal.ZERO;
        }
        BigDecimal size = new BigDecimal(new BigInteger(new String(digits, 0, count, US_ASCII)), (int) -power());
        return negative ? size.negate() : size;
    }
}
