package dev.umpire.judge.mistake;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * A number of an output, beside the one that was expected.
 *
 * @param hasExponent whether the found one was printed with one
 */
record WrongNumber(BigDecimal expected, BigDecimal found, boolean hasExponent) {
    /** The weight of a slip that does not explain the number. No sum recovers from it. */
    static final double REFUTED = Double.NEGATIVE_INFINITY;

    /** The bounds keep the arithmetic quick. */
    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d{1,1000}(\\.\\d{0,100})?([eE][-+]?\\d{1,3})?");

    /** The weight of a match that another mistake often makes too, such as 0 for a power of two. */
    private static final double WEAK_BITS = 3;

    private static final double STRONG_BITS = 20;
    private static final int SMALL_NUMBER_BITS = 10;

    /** The digits that C++ prints unless it is told otherwise. */
    private static final int DEFAULT_DIGITS = 6;

    private static final int FLOAT_DIGITS = 7;
    private static final int DOUBLE_DIGITS = 15;

    /** How many of a type's steps a sum of many fractions may drift. */
    private static final int MOST_DRIFT = 1000;

    private static final double NOISE = 1e-12;

    static Optional<WrongNumber> of(String expected, String found) {
        return NUMBER.matcher(expected).matches() && NUMBER.matcher(found).matches()
                ? Optional.of(new WrongNumber(
                        new BigDecimal(expected), new BigDecimal(found), StringUtils.containsAny(found, 'e', 'E')))
                : Optional.empty();
    }

    /** How many bits of evidence this is for the slip. */
    double weightFor(NumberSlip slip) {
        double weight = switch (slip) {
            case OVERFLOW_32 -> ofOverflow(Integer.SIZE);
            case OVERFLOW_64 -> ofOverflow(Long.SIZE);
            case TOO_FEW_DIGITS -> ofRounding();
            case SINGLE_PRECISION -> ofStoring(found.floatValue(), Math.ulp(found.floatValue()), FLOAT_DIGITS);
            case DOUBLE_PRECISION -> ofStoring(found.doubleValue(), Math.ulp(found.doubleValue()), DOUBLE_DIGITS);
        };
        return weight == REFUTED && isNoise() ? 0 : weight;
    }

    /** A package's own checker has a tolerance that we do not know, and surely accepts this. */
    private boolean isNoise() {
        return expected.scale() > 0 && found.scale() > 0 && distance() < NOISE * Math.abs(expected.doubleValue());
    }

    private double distance() {
        return expected.subtract(found).abs().doubleValue();
    }

    private double ofOverflow(int bits) {
        if (expected.scale() != 0 || found.scale() != 0 || expected.compareTo(found) == 0) {
            return REFUTED;
        }
        BigInteger right = expected.toBigInteger();
        BigInteger wrong = found.toBigInteger();
        BigInteger half = BigInteger.ONE.shiftLeft(bits - 1);
        boolean signed = wrong.bitLength() < bits;
        boolean unsigned = wrong.signum() > 0 && wrong.bitLength() == bits;
        // One bit fewer agrees if the wrapped value was then halved, as in n * (n + 1) / 2.
        int agreeing = right.subtract(wrong).getLowestSetBit();
        if ((signed && agreeing >= bits - 1) || (unsigned && agreeing >= bits)) {
            boolean isPlain = wrong.bitLength() <= SMALL_NUMBER_BITS || (unsigned && wrong.bitCount() == 1);
            return isPlain ? WEAK_BITS : STRONG_BITS;
        }
        boolean saturated =
                wrong.equals(half.negate()) || (wrong.equals(half.subtract(BigInteger.ONE)) && right.signum() > 0);
        return saturated && right.bitLength() >= bits ? STRONG_BITS : REFUTED;
    }

    private double ofRounding() {
        if (found.scale() >= expected.scale() && !hasExponent) {
            return REFUTED;
        }
        double digitBits = found.signum() == 0 ? 0 : found.precision() * Words.BITS_PER_DIGIT;
        boolean isCut = expected.setScale(found.scale(), RoundingMode.DOWN).compareTo(found) == 0;
        boolean isDefault = Stream.of(RoundingMode.HALF_UP, RoundingMode.HALF_DOWN)
                .anyMatch(mode ->
                        expected.round(new MathContext(DEFAULT_DIGITS, mode)).compareTo(found) == 0);
        if (found.scale() == 0 && !hasExponent) {
            // A fraction that is simply gone may come of a division of integers.
            return !isDefault ? REFUTED : isCut && distance() > 0 ? 0 : digitBits;
        }
        if (isDefault && hasExponent) {
            return STRONG_BITS;
        }
        return isRoundedFrom(expected) ? digitBits : isCut ? digitBits / 2 : REFUTED;
    }

    /** A tie may go either way. */
    private boolean isRoundedFrom(BigDecimal exact) {
        return exact.subtract(found).abs().multiply(BigDecimal.valueOf(2)).compareTo(found.ulp()) <= 0;
    }

    /**
     * The evidence is that the number is one of the few that the type can hold. {@code held} is the nearest of those,
     * and {@code step} the gap to the next.
     */
    private double ofStoring(double held, double step, int digits) {
        boolean isNear = distance()
                <= step * (found.scale() > 0 ? MOST_DRIFT : 2) + found.ulp().doubleValue();
        if (!Double.isFinite(held) || !isNear || !isRoundedFrom(new BigDecimal(held))) {
            return REFUTED;
        }
        double printedStep = found.ulp().doubleValue();
        double rarity = Math.log(step / printedStep) / Math.log(2);
        // Every type holds a round number, whatever mistake led to it.
        if (rarity <= 0
                || found.stripTrailingZeros().precision() < digits
                || found.unscaledValue().bitCount() == 1) {
            return 0;
        }
        // So small a difference is also what a mistake in counting makes.
        if (distance() <= 2 * printedStep) {
            return Math.min(rarity, WEAK_BITS);
        }
        return rarity + (distance() <= step ? WEAK_BITS + (digits == DOUBLE_DIGITS ? WEAK_BITS : 0) : 0);
    }
}
