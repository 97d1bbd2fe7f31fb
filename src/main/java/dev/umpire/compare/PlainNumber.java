package dev.umpire.compare;

/**
 * Reads the usual number, such as {@code -12.345}, to about 15 digits. It keeps no state between pieces and does not
 * branch on the sign, so it is faster than {@link Decimal}, which reads all that this cannot.
 */
final class PlainNumber {
    private static final int MOST_DECIMALS = 20;

    /** It looks at no more than a sign, eight digits, a point, the decimals, and the byte after them. */
    static final int MOST_BYTES = 1 + Long.BYTES + 1 + MOST_DECIMALS + 1;

    private static final double[] SIGNS = {1, -1};

    private double value;

    /** Gives the place where it stopped. Only if whitespace is there does {@link #value} stand for the token. */
    int read(byte[] bytes, int from) {
        int minus = (Byte.toUnsignedInt((byte) (bytes[from] ^ '-')) - 1) >>> 31;
        int at = from + minus;
        long eight = EightBytes.at(bytes, at);
        int count = EightBytes.countDigits(eight);
        if (count == 0) {
            return from;
        }
        long digits = EightBytes.value(eight, count);
        at += count;
        int decimals = 0;
        if (bytes[at] == '.') {
            at++;
            eight = EightBytes.at(bytes, at);
            decimals = EightBytes.countDigits(eight);
            if (decimals == 0) {
                return from;
            }
            digits = digits * Decimal.SCALES[decimals] + EightBytes.value(eight, decimals);
            while (Decimal.isDigit(bytes[at + decimals]) && decimals < MOST_DECIMALS && digits < Decimal.FULL) {
                digits = digits * 10 + (bytes[at + decimals++] - '0');
            }
        }
        value = (double) digits * (Decimal.powerOfTen(-decimals) * SIGNS[minus]);
        return at + decimals;
    }

    double value() {
        return value;
    }
}
