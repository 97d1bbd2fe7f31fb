package dev.umpire.text;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Guesses which known name a misspelt one was meant to be. */
public final class Spelling {
    private Spelling() {}

    /** Returns "Did you mean" with the nearest name, or a list of all names if none is near. */
    public static String suggestion(String written, List<String> known) {
        return question(written, known).orElse("Use one of: " + String.join(", ", known) + ".");
    }

    public static Optional<String> question(String written, List<String> known) {
        return nearest(written, known).map(name -> "Did you mean '" + name + "'?");
    }

    public static Optional<String> nearest(String written, List<String> known) {
        String sought = StringUtils.left(written, 100).toLowerCase(Locale.ROOT);
        Function<String, Integer> distance =
                name -> LevenshteinDistance.getDefaultInstance().apply(sought, name);
        return known.stream()
                .filter(name -> 2 * distance.apply(name) <= Math.max(name.length(), sought.length()))
                .min(Comparator.comparing(distance));
    }
}
