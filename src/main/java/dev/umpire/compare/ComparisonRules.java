package dev.umpire.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The flags of the default validator.
 *
 * @param tolerance null when numbers are compared as text
 */
public record ComparisonRules(
        boolean caseSensitive,
        boolean spaceChangeSensitive,
        @Nullable Tolerance tolerance) {
    private static final String BOTH = "float_tolerance";
    private static final String ABSOLUTE = "float_absolute_tolerance";
    private static final String RELATIVE = "float_relative_tolerance";

    /** Reads flags as the package format spells them, or throws an IllegalArgumentException that names the bad one. */
    public static ComparisonRules parse(List<String> flags) {
        boolean caseSensitive = false;
        boolean spaceChangeSensitive = false;
        Map<String, BigDecimal> tolerances = new HashMap<>();
        for (Iterator<String> rest = flags.iterator(); rest.hasNext(); ) {
            String flag = rest.next();
            switch (flag) {
                case "case_sensitive" -> caseSensitive = true;
                case "space_change_sensitive" -> spaceChangeSensitive = true;
                case BOTH, ABSOLUTE, RELATIVE -> {
                    if (tolerances.put(flag, epsilon(flag, rest)) != null) {
                        throw new IllegalArgumentException(flag + " is given twice. Give it once.");
                    }
                }
                default ->
                    throw new IllegalArgumentException("Unknown flag '" + flag + "'. The flags are case_sensitive, "
                            + String.join(", ", "space_change_sensitive", ABSOLUTE, RELATIVE) + " and " + BOTH + ".");
            }
        }
        if (tolerances.containsKey(BOTH) && tolerances.size() > 1) {
            throw new IllegalArgumentException(BOTH + " sets both tolerances, so it cannot stand beside another.");
        }
        BigDecimal both = tolerances.getOrDefault(BOTH, BigDecimal.ZERO);
        Tolerance tolerance = tolerances.isEmpty()
                ? null
                : new Tolerance(tolerances.getOrDefault(ABSOLUTE, both), tolerances.getOrDefault(RELATIVE, both));
        return new ComparisonRules(caseSensitive, spaceChangeSensitive, tolerance);
    }

    private static BigDecimal epsilon(String flag, Iterator<String> rest) {
        String text = rest.hasNext() ? rest.next() : "";
        byte[] bytes = text.getBytes(UTF_8);
        Decimal number = new Decimal();
        if (number.feed(bytes, 0, bytes.length) < bytes.length
                || !number.isNumber()
                || number.exact().signum() < 0) {
            throw new IllegalArgumentException(
                    flag + " needs a number of 0 or more after it, such as 1e-6, not '" + text + "'.");
        }
        return number.exact();
    }
}
