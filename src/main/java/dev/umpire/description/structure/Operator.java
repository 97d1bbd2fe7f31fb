package dev.umpire.description.structure;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** The arithmetic of rules. */
public enum Operator {
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    REMAINDER,
    POWER,
    MIN,
    MAX;

    /** A product may have twice the digits of the longest number. */
    private static final int MOST_DIGITS = 2 * Bounds.MOST_DIGITS + 2;

    /** Throws {@link ArithmeticException} if the result is undefined or too long. */
    public BigDecimal apply(BigDecimal left, BigDecimal right) {
        return switch (this) {
            case ADD -> left.add(right);
            case SUBTRACT -> left.subtract(right);
            case MULTIPLY -> {
                requireShort((long) digits(left) + digits(right));
                yield left.multiply(right);
            }
            case DIVIDE ->
                left.scale() <= 0 && right.scale() <= 0
                        ? floorDivide(left, right)
                        : withFraction(left.divide(nonZero(right), MathContext.DECIMAL128));
            case REMAINDER -> left.subtract(floorDivide(left, right).multiply(right));
            case POWER -> power(left, right);
            case MIN -> left.min(right);
            case MAX -> left.max(right);
        };
    }

    private static BigDecimal floorDivide(BigDecimal left, BigDecimal right) {
        return left.divide(nonZero(right), 0, RoundingMode.FLOOR);
    }

    private static BigDecimal nonZero(BigDecimal divisor) {
        if (divisor.signum() == 0) {
            throw new ArithmeticException("it divides by zero");
        }
        return divisor;
    }

    /** A real quotient stays real when it comes out even, so that a further division does not round. */
    private static BigDecimal withFraction(BigDecimal quotient) {
        return quotient.scale() > 0 ? quotient : quotient.setScale(1, RoundingMode.UNNECESSARY);
    }

    private static BigDecimal power(BigDecimal base, BigDecimal exponent) {
        if (exponent.scale() > 0) {
            throw new ArithmeticException("its exponent is not an integer");
        }
        int times = exponent.abs().min(BigDecimal.valueOf(4L * MOST_DIGITS)).intValue();
        double digitsOfBase = digits(base) > 15 || base.scale() > 0
                ? digits(base)
                : Math.log10(Math.max(2, Math.abs(base.doubleValue())));
        requireShort((long) (digitsOfBase * times));
        BigDecimal power = base.pow(times);
        return exponent.signum() >= 0
                ? power
                : withFraction(BigDecimal.ONE.divide(nonZero(power), MathContext.DECIMAL128));
    }

    private static int digits(BigDecimal number) {
        return Math.max(number.precision(), number.scale());
    }

    private static void requireShort(long digits) {
        if (digits > MOST_DIGITS) {
            throw new ArithmeticException("it has more than " + Bounds.MOST_DIGITS + " digits");
        }
    }
}
