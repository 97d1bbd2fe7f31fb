package dev.umpire.shrink.edit;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The plain numbers: all up to 32, those with one significant digit, and the powers of two with the numbers before them. */
public final class Ladder {
    private static final int ALL_UP_TO = 32;

    /** Rising, from 0. */
    private static final List<BigDecimal> RUNGS = Stream.of(
                    IntStream.rangeClosed(0, ALL_UP_TO).mapToObj(BigInteger::valueOf),
                    IntStream.rangeClosed(1, 30)
                            .boxed()
                            .flatMap(zeros -> IntStream.rangeClosed(1, 9)
                                    .mapToObj(digit -> BigInteger.TEN.pow(zeros).multiply(BigInteger.valueOf(digit)))),
                    IntStream.rangeClosed(6, 64)
                            .mapToObj(BigInteger.TWO::pow)
                            .flatMap(power -> Stream.of(power, power.subtract(BigInteger.ONE))))
            .flatMap(some -> some)
            .distinct()
            .sorted()
            .map(BigDecimal::new)
            .toList();

    private Ladder() {}

    /** A fraction is plain if its digits are, as in 0.25. */
    public static boolean isPlain(BigDecimal number) {
        BigDecimal size = number.abs().stripTrailingZeros();
        return Collections.binarySearch(RUNGS, size.scale() > 0 ? new BigDecimal(size.unscaledValue()) : size) >= 0;
    }

    /** The rungs that are less than the number's absolute value, rising. */
    static List<BigDecimal> below(BigDecimal number) {
        int place = Collections.binarySearch(RUNGS, number.abs());
        return RUNGS.subList(0, place >= 0 ? place : -place - 1);
    }

    /** The nearest plain number towards zero, which may be the number itself. */
    public static BigDecimal floor(BigDecimal number) {
        if (isPlain(number)) {
            return number;
        }
        List<BigDecimal> below = below(number);
        return number.abs().compareTo(BigDecimal.ONE) < 0
                ? number.round(new MathContext(1, RoundingMode.DOWN))
                : signed(below.get(below.size() - 1), number);
    }

    /** The next rung away from zero. */
    static BigDecimal ceiling(BigDecimal number) {
        return signed(RUNGS.get(Math.min(RUNGS.size() - 1, below(number).size())), number);
    }

    static BigDecimal signed(BigDecimal size, BigDecimal like) {
        return like.signum() < 0 ? size.negate() : size;
    }
}
