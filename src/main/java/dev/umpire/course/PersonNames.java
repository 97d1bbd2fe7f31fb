package dev.umpire.course;

import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Compares people's names as rosters and students write them: in any order, case and accents. */
public final class PersonNames {
    private PersonNames() {}

    public static Set<String> words(String name) {
        return Arrays.stream(
                        StringUtils.stripAccents(name).toLowerCase(Locale.ROOT).split("[^\\p{L}\\p{M}\\p{N}]+"))
                .filter(word -> !word.isEmpty())
                .collect(Collectors.toSet());
    }

    /** Whether two names differ. They do not if one only adds to the other, as a middle name does. */
    public static boolean differ(String one, String other) {
        Set<String> first = words(one);
        Set<String> second = words(other);
        return !first.containsAll(second) && !second.containsAll(first);
    }
}
