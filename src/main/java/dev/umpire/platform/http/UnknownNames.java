package dev.umpire.platform.http;

import dev.umpire.platform.Refusal;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntFunction;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;

/**
 * Refuses a field or parameter that a write does not know. If it were ignored, a typo would silently keep a default.
 */
public final class UnknownNames {
    private static final int LONGEST_COMPARED = 100;

    private UnknownNames() {}

    /** Makes a 422 that suggests the nearest known name. The kind is a word such as "field". */
    public static Refusal refusal(String kind, String written, Collection<String> known) {
        return refusal(kind, "", written, known);
    }

    /** Makes that 422 for a name under a path, such as {@code "late."}. */
    static Refusal refusal(String kind, String path, String written, Collection<String> known) {
        return Refusal.invalid("There is no " + kind + " " + Refusal.quote(path + written) + ". "
                + advice(path, written, known.stream().sorted().toList()) + " Nothing was changed.");
    }

    private static String advice(String path, String written, List<String> known) {
        if (known.isEmpty()) {
            return "This route takes none.";
        }
        String sought = StringUtils.left(written, LONGEST_COMPARED).toLowerCase(Locale.ROOT);
        ToIntFunction<String> distance =
                name -> LevenshteinDistance.getDefaultInstance().apply(sought, name);
        return known.stream()
                .filter(name -> 2 * distance.applyAsInt(name) <= Math.max(name.length(), sought.length()))
                .min(Comparator.comparingInt(distance))
                .map(name -> "Did you mean '" + path + name + "'?")
                .orElse("Use one of: " + String.join(", ", known) + ".");
    }
}
