package dev.umpire.platform.http;

import dev.umpire.platform.Refusal;
import dev.umpire.text.Spelling;
import java.util.Collection;
import java.util.List;

/**
 * Refuses a field or parameter that a write does not know. If it were ignored, a typo would silently keep a default.
 */
public final class UnknownNames {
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
        return Spelling.nearest(written, known)
                .map(name -> "Did you mean '" + path + name + "'?")
                .orElse("Use one of: " + String.join(", ", known) + ".");
    }
}
