package dev.umpire.problemformat;

import java.util.List;

/**
 * How the reference's running time should grow with the size of its input.
 *
 * @param expect as written, such as {@code n log n}
 * @param exponent the slope that this has on a log-log plot, at sizes that can be measured
 */
public record Growth(Generator generator, String expect, double exponent) {
    public static final List<String> NAMES = List.of("1", "log n", "n", "n log n", "n^2", "n^3");

    private static final List<Double> EXPONENTS = List.of(0.0, 0.1, 1.0, 1.1, 2.0, 3.0);

    public static Growth of(Generator generator, String expect) {
        return new Growth(generator, expect, EXPONENTS.get(NAMES.indexOf(expect)));
    }
}
