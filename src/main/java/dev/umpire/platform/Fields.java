package dev.umpire.platform;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Validates the fields of a request. Each check refuses with a 422 that names the field. */
public final class Fields {
    private static final Pattern ONE_LINE = Pattern.compile("[^\\p{Cc}\\p{Cs}]*");
    private static final Pattern LINES = Pattern.compile("[[^\\p{Cc}\\p{Cs}]\\t\\r\\n]*");

    private Fields() {}

    public static <T> T required(String field, @Nullable T value) {
        if (value == null || (value instanceof String text && text.isBlank())) {
            throw Refusal.invalidField(field, "is missing.");
        }
        return value;
    }

    /** Returns one line of text without the spaces around it. It may be empty. */
    public static String line(String field, String text, int longest) {
        return matching(field, "must be one line of", ONE_LINE, text.strip(), longest);
    }

    public static String lines(String field, String text, int longest) {
        return matching(field, "must have", LINES, text.strip(), longest);
    }

    private static String matching(String field, String demand, Pattern allowed, String text, int longest) {
        if (text.codePointCount(0, text.length()) > longest
                || !allowed.matcher(text).matches()) {
            throw Refusal.invalidField(
                    field, demand + " at most " + longest + " characters, with no control characters.");
        }
        return text;
    }

    public static int number(String field, int value, int least, int most) {
        if (value < least || value > most) {
            throw Refusal.invalidField(field, "must be from " + least + " to " + most + ", not " + value + ".");
        }
        return value;
    }

    /** Returns the value with exactly two decimals, as the database would. */
    public static BigDecimal decimal(String field, BigDecimal value, String least, String most) {
        if (value.compareTo(new BigDecimal(least)) < 0
                || value.compareTo(new BigDecimal(most)) > 0
                || value.stripTrailingZeros().scale() > 2) {
            throw Refusal.invalidField(field, "must be from " + least + " to " + most + ", with at most two decimals.");
        }
        return value.stripTrailingZeros().setScale(2, RoundingMode.UNNECESSARY);
    }

    /** Returns the constant whose name, in lower case, is {@code label}. */
    public static <E extends Enum<E>> E choice(String field, String label, List<E> choices) {
        List<String> labels = choices.stream()
                .map(choice -> choice.name().toLowerCase(Locale.ROOT))
                .toList();
        int index = labels.indexOf(label);
        if (index < 0) {
            int last = labels.size() - 1;
            throw Refusal.invalidField(
                    field,
                    "must be " + String.join(", ", labels.subList(0, last)) + " or " + labels.get(last) + ", not "
                            + Refusal.quote(label) + ".");
        }
        return choices.get(index);
    }

    /** Reads a query parameter that is {@code true}, {@code false} or absent. A typo must not count as false. */
    public static boolean flag(String field, @Nullable String text) {
        if (text != null && !text.equalsIgnoreCase("true") && !text.equalsIgnoreCase("false")) {
            throw Refusal.invalidField(field, "must be true or false, not " + Refusal.quote(text) + ".");
        }
        return Boolean.parseBoolean(text);
    }
}
