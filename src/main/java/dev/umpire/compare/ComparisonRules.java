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
        @Nullable Tolerance tolerance,
        Order order) {
    private static final String BOTH = "float_tolerance";
    private static final String ABSOLUTE = "float_absolute_tolerance";
    private static final String RELATIVE = "float_relative_tolerance";

    private static final String LINES = "lines_in_any_order";
    private static final String TOKENS = "tokens_in_any_order";
    private static final String WITHIN_LINES = "tokens_in_any_order_within_lines";

    /** Reads flags as the package format spells them, or throws an IllegalArgumentException that names the bad one. */
    public static ComparisonRules parse(List<String> flags) {
        boolean caseSensitive = false;
        boolean spaceChangeSensitive = false;
        Order order = Order.FIXED;
        Map<String, BigDecimal> tolerances = new HashMap<>();
        for (Iterator<String> rest = flags.iterator(); rest.hasNext(); ) {
            String flag = rest.next();
            switch (flag) {
                case "case_sensitive" -> caseSensitive = true;
                case "space_change_sensitive" -> spaceChangeSensitive = true;
                case LINES -> order = replacing(order, Order.LINES);
                case TOKENS -> order = replacing(order, Order.TOKENS);
                case WITHIN_LINES -> order = replacing(order, Order.WITHIN_LINES);
                case BOTH, ABSOLUTE, RELATIVE -> {
                    if (tolerances.put(flag, epsilon(flag, rest)) != null) {
                        throw new IllegalArgumentException(flag + " is given twice. Give it once.");
                    }
                }
                default ->
                    throw new IllegalArgumentException("Unknown flag '" + flag + "'. The flags are case_sensitive, "
                            + String.join(", ", "space_change_sensitive", ABSOLUTE, RELATIVE, BOTH, LINES, TOKENS)
                            + " and " + WITHIN_LINES + ".");
            }
        }
        if (tolerances.containsKey(BOTH) && tolerances.size() > 1) {
            throw new IllegalArgumentException(BOTH + " sets both tolerances, so it cannot stand beside another.");
        }
        if (order != Order.FIXED && (spaceChangeSensitive || !tolerances.isEmpty())) {
            throw new IllegalArgumentException(
                    "A free order goes with neither a tolerance nor exact whitespace. For that, write a checker.");
        }
        BigDecimal both = tolerances.getOrDefault(BOTH, BigDecimal.ZERO);
        Tolerance tolerance = tolerances.isEmpty()
                ? null
                : new Tolerance(tolerances.getOrDefault(ABSOLUTE, both), tolerances.getOrDefault(RELATIVE, both));
        return new ComparisonRules(caseSensitive, spaceChangeSensitive, tolerance, order);
    }

    private static Order replacing(Order earlier, Order given) {
        if (earlier != Order.FIXED && earlier != given) {
            throw new IllegalArgumentException("Two kinds of free order are given. Keep one.");
        }
        return given;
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
